import { CoreAIError, type Scope, type Tool, tool } from "@coreai/core";
import { z } from "zod";
import type { BuiltIn } from "./actions/fields.ts";
import type { Director, Transaction } from "./director.ts";
import { Draft } from "./editor.ts";
import type { Author, Undone } from "./history.ts";
import { objectNamed } from "./names.ts";
import type { Stage } from "./stage.ts";

/** An action as a tool. Its edits join the transaction that `within` gives, or are an undo step of their own. */
export function toolOf(director: Director, action: BuiltIn, within?: (scope: Scope) => Transaction): Tool {
  return tool({
    ...action,
    run(input, context) {
      const { agent, player, conversation } = context;
      const scope = { agent, player, conversation };
      const work = (edit: Draft) => action.run(input, edit, scope);
      if (action.effect === "read") return readOnly(director, action.name, work);
      const transaction = within?.(scope);
      if (transaction?.action === "batch") return director.apply(transaction, work);
      return director.inTurn(
        () =>
          transaction ? director.apply(transaction, work) : director.applyAlone(action.name, scope, work),
        () => context.signal,
      );
    },
  });
}

function readOnly({ host }: Director, name: string, work: (edit: Draft) => unknown): unknown {
  const draft = new Draft(host, false);
  try {
    const result = work(draft);
    if (draft.edits.length + draft.cues.length === 0) return result;
    throw new CoreAIError("bad-request", `The action "${name}" is a read, so it cannot edit.`);
  } finally {
    draft.discard();
  }
}

/** Takes back the latest step that has ended, of this agent or player or of anyone. */
export function undoLast(director: Director, { agent, player }: Partial<Author>): Undone | undefined {
  const { history } = director.host;
  const step = history.steps.findLast(
    (each) => !each.open && (agent ?? each.agent) === each.agent && (player ?? each.player) === each.player,
  );
  const undone = step && history.undo(step);
  director.onRest?.();
  return undone;
}

export function undoTool(director: Director): Tool {
  return tool({
    name: "undo",
    description: "Take back your last change.",
    repeatable: true,
    run: (_, { agent, player, signal }) =>
      director.inTurn(
        () => {
          const undone = undoLast(director, { agent, player });
          if (!undone) throw new Error("There is nothing of yours to undo.");
          const { action, spared } = undone;
          const left = `${spared.slice(0, 5).join(", ")}${spared.length > 5 ? ` and ${spared.length - 5} more` : ""}`;
          return { undid: action, ...(left && { left_because_others_changed_them: left }) };
        },
        () => signal,
      ),
  });
}

export function captureTool(stage: Stage): Tool {
  return tool({
    name: "capture",
    description: "See the scene, or through a camera object.",
    effect: "read",
    image: true,
    input: z.object({ object: z.string().optional(), pixels: z.int().optional() }),
    run({ object, pixels = 512 }) {
      const camera = object ? objectNamed(stage, object) : undefined;
      if (camera && !camera.components.camera)
        throw new Error(`"${camera.name}" has no camera. Leave out the object.`);
      return stage.capture?.(Math.min(Math.max(64, pixels), 1024), camera);
    },
  });
}

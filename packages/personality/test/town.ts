import { createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createPersonality } from "@coreai/personality";
import { onTestFinished } from "vitest";

/** `reply` and `proposal` stand in for the model, in a turn and in the background. */
export function town({
  reply = () => "Aye.",
  proposal = () => ({}),
  runtime = {},
  info,
  tools,
  ...options
} = {}) {
  const game = { time: 0 };
  const backend = scriptedBackend(async (request, index) => {
    if (request.priority !== "background") return reply(request, index);
    const proposed = await proposal(request);
    return typeof proposed === "string" || proposed.hang ? proposed : JSON.stringify(proposed);
  }, info);
  const ai = createRuntime({ backend, clock: () => game.time, ...runtime });
  const personality = createPersonality({ thinking: { idleMs: 60_000 }, ...options });
  const [brynn, odo] = ["brynn", "odo"].map((id) =>
    ai.agent({ id, instructions: `You are ${id}.`, tools: tools?.(personality), use: [personality] }),
  );
  onTestFinished(() => ai.dispose());
  const notes = () =>
    backend.requests
      .at(-1)
      .messages.flatMap(({ role, text }) => (role === "note" ? text : []))
      .join("\n");
  return { ai, backend, game, personality, brynn, odo, notes };
}

export const pair = { agent: "brynn", player: "player" };

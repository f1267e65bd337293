import type { Tool } from "@coreai/core";
import type { BuiltIn } from "./actions/fields.ts";
import type { Director, Transaction } from "./director.ts";
import { toolOf } from "./tools.ts";

/** The options that make a scene the world of `createLua`. */
export interface LuaWorld {
  tools: { read: Tool[]; edit: Tool[] };
  world: { begin(): void; commit(): void; rollback(): void };
}

/** A script's edits are one undo step, of the agent that wrote it. */
export function luaWorldOf(director: Director, actions: readonly BuiltIn[]): LuaWorld {
  let open: Transaction | undefined;
  function end(how: "commit" | "rollBack"): void {
    const transaction = open;
    if (transaction && how === "rollBack") void director.inTurn(() => director.rollBack(transaction));
    else if (transaction) director.commit(transaction);
    open = undefined;
  }
  const tools = actions.map((action) =>
    toolOf(director, action, (scope) => {
      open ??= director.begin("script", scope);
      return open;
    }),
  );
  return {
    tools: {
      read: tools.filter(({ effect }) => effect === "read"),
      edit: tools.filter(({ effect }) => effect !== "read"),
    },
    world: { begin() {}, commit: () => end("commit"), rollback: () => end("rollBack") },
  };
}

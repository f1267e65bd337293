import { refuse } from "./call.ts";
import type { Tool } from "./tool.ts";

/** The reads among these tools. None of them can reach a write through its `call`. */
export function onlyReads(tools: readonly Tool[]): Tool[] {
  return tools.filter(({ effect }) => effect === "read").map(sealed);
}

function sealed(read: Tool): Tool {
  return {
    ...read,
    run: (input, context) =>
      read.run(input, {
        ...context,
        async call(target, given) {
          // A name is looked up among the agent's own tools, which are all reads.
          if (typeof target === "string") return context.call(target, given);
          return target.effect === "read"
            ? context.call(sealed(target), given)
            : refuse("denied", "This agent may only read.");
        },
      }),
  };
}

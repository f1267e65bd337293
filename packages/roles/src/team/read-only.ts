import { type AgentDefinition, CoreAIError, type Tool } from "@coreai/core";
import { refuse } from "@coreai/tools";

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

/** Throws for an extension that would bring a write with it. */
export function checkReadOnly(use: AgentDefinition["use"] = []): void {
  for (const { name, tools = [], deferred } of use) {
    const write = [...tools, ...(deferred?.tools ?? [])].find(({ effect }) => effect !== "read");
    if (write)
      throw new CoreAIError(
        "bad-request",
        `An analyzer cannot use "${name}", whose tool "${write.name}" writes.`,
      );
  }
}

import { createInterface } from "node:readline";
import { styleText } from "node:util";
import { CoreAIError, createRuntime } from "@coreai/core";
import { createBackend, type ModelOptions } from "./backend.ts";
import { loadCharacter } from "./character.ts";
import { openKept } from "./kept.ts";
import { printable } from "./printable.ts";
import { withProgress } from "./progress.ts";
import { dim, showTurn } from "./show-turn.ts";

const help = "Ctrl-C stops a reply. /reset starts again, and /quit or Ctrl-D leaves.";

/** Returns the exit code: 1 if a line from a pipe got no answer. */
export async function chat(
  path: string | undefined,
  options: ModelOptions & { store?: string | false },
): Promise<number> {
  const character = await loadCharacter(path);
  const { default: definition, lore, status } = character;
  const backend = await createBackend(options);
  const kept = await openKept(character, options.store);
  const runtime = createRuntime({ backend, lore, store: kept.store });
  try {
    const agent = runtime.agent(definition);
    const history = await agent.history();
    await withProgress((onProgress) => runtime.prepare({ onProgress }));

    const speaker = printable(agent.id.replace(/^./, (letter) => letter.toUpperCase()));
    const interactive = Boolean(process.stdin.isTTY);
    const prompt = `${styleText(["bold", "cyan"], "You:")} `;
    const lines = createInterface({
      input: process.stdin,
      output: interactive ? process.stdout : undefined,
      prompt,
      crlfDelay: Infinity,
    });
    let reply: AbortController | undefined;
    let exitCode = 0;
    let open = true;
    lines.once("close", () => {
      open = false;
    });
    let leaving = false;
    function interrupt() {
      leaving = !reply || reply.signal.aborted;
      reply?.abort();
      if (leaving) lines.close();
    }
    lines.on("SIGINT", interrupt);
    process.on("SIGINT", interrupt);
    if (interactive)
      process.stdin.on("keypress", () => lines.line && agent.anticipate(lines.line.trimStart()));

    let shownStatus: string | undefined;
    function ready() {
      const now = status?.();
      if (now && now !== shownStatus) console.log(`  ${styleText("magenta", printable(now))}`);
      shownStatus = now;
      if (interactive) console.log();
      if (interactive && open) lines.prompt();
    }

    async function answer(line: string) {
      if (line === "/reset") return runtime.forget({ agent: agent.id }).then(kept.resetGame);
      if (/^\/\w+$/.test(line)) return console.log(dim(help));
      if (!interactive) console.log(prompt + printable(line));
      reply = new AbortController();
      try {
        await showTurn(speaker, agent.stream(line, { signal: reply.signal }));
      } catch (error) {
        if (!(error instanceof CoreAIError)) throw error;
        if (error.code === "cancelled") return console.log(dim("  (stopped)"));
        // No later line can fare better.
        if (error.code === "auth" || error.code === "quota") throw error;
        console.error(
          `${styleText("red", "error:", { stream: process.stderr })} ${printable(error.message)}`,
        );
        if (!interactive) exitCode = 1;
      } finally {
        reply = undefined;
      }
    }

    if (interactive) console.log(`${styleText("bold", `You are talking to ${speaker}.`)} ${dim(help)}`);
    const lastSaid = history.findLast((message) => message.role === "assistant" && message.text);
    if (lastSaid?.role === "assistant")
      console.log(dim(printable(`  Last time, ${speaker} said: ${lastSaid.text}`)));
    ready();
    try {
      for await (const written of lines) {
        const line = written.trim();
        if (leaving || line === "/quit" || line === "/exit") break;
        if (line) await answer(line).finally(kept.storeGame);
        ready();
      }
    } finally {
      process.off("SIGINT", interrupt);
      lines.close();
    }
    if (interactive) console.log();
    return exitCode;
  } finally {
    await runtime.dispose();
  }
}

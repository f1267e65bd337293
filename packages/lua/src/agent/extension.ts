import { type Extension, type JsonSchema, type Scope, tool } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { LuaError } from "../error.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../host/loader.ts";
import type { ModManager } from "../host/manage.ts";
import { checkCode, luaBlocksIn, withoutFence } from "./check.ts";

const repairs = 3;
const minuteMs = 60_000;

/** One of each kind of request, from another game. */
const examples = {
  "Open gate 4.": { code: "open_gate(4)" },
  "Make jumps 2 higher in water.": {
    code: "override('jump_height', function(base, in_water) if in_water then return base + 2 end return base end)",
  },
  "Drop four crates.": { code: "for i = 1, 4 do drop('crate') end" },
  "Burn 1 fuel each minute.": { code: "every(60, function() burn_fuel(1) end)" },
  "When I land, play a drum.": { code: "on('land', function() play_sound('drum') end)" },
};

/** The error, with the line that it is about. */
function faultIn(source: string, error: unknown): string {
  const line =
    error instanceof LuaError && error.line ? source.split("\n")[error.line - 1]?.trim() : undefined;
  return `${messageOf(error)}${line && source.includes("\n") ? `\nThat line is: ${line.slice(0, 160)}` : ""}`;
}

/** What an agent gets: two small tools, and a check of the Lua in its speech. */
export function forAgents(
  extensionName: string,
  host: Host,
  loader: Loader,
  manager: ModManager,
): Pick<Extension, "tools" | "afterReply"> {
  let runs: { owner: string; at: number }[] = [];
  function countRun({ agent, player }: Scope): void {
    const [owner, at] = [JSON.stringify([agent, player]), performance.now()];
    runs = runs.filter((run) => at - run.at < minuteMs);
    if (runs.filter((run) => run.owner === owner).length >= host.limits.runsPerMinute)
      throw new Error(`Only ${host.limits.runsPerMinute} scripts may run in a minute. Do not try again now.`);
    runs.push({ owner, at });
  }

  const runLua = tool<JsonSchema, unknown>({
    name: "run_lua",
    description: "Run Lua. Code that uses override, on or every stays as a mod. Naming a mod replaces it.",
    input: {
      type: "object",
      properties: { code: { type: "string" }, mod: { type: "string" } },
      required: ["code"],
    },
    repairs,
    examples,
    async run({ code, mod: name }, { agent, player, conversation, signal }) {
      const [source, scope] = [withoutFence(String(code)), { agent, player, conversation }];
      countRun(scope);
      try {
        await checkCode(source, host, loader);
        const { value, output, mod } = await loader.launch({
          source,
          name: name ? String(name) : undefined,
          scope,
          author: agent,
          signal,
        });
        const result = {
          ...(mod && { mod: mod.name }),
          ...(value !== undefined && { value }),
          ...(output && { printed: output.trim() }),
        };
        return Object.keys(result).length > 0 ? result : "Done.";
      } catch (error) {
        throw new Error(faultIn(source, error));
      }
    },
  });

  const manage = tool<JsonSchema, unknown>({
    name: "manage_mods",
    description: "List the mods, read one with its errors, unload it, or revert it to its last version.",
    input: {
      type: "object",
      properties: { action: { enum: ["list", "read", "unload", "revert"] }, mod: { type: "string" } },
      required: ["action"],
    },
    async run({ action, mod: written = "" }, scope) {
      await loader.ready();
      if (action === "list")
        return manager.list().map(({ name, status, version }) => `${name} (${status}, version ${version})`);
      const { name, record, diagnostics, script } = host.mods.named(String(written));
      if (action === "read")
        return {
          code: manager.read(name),
          errors: diagnostics.slice(-3).map(({ message }) => message),
          printed: script?.output,
        };
      if (record.author !== scope.agent) throw new Error(`The mod "${name}" is not yours.`);
      if (action === "revert") countRun(scope);
      await (action === "unload" ? manager.unload(name) : manager.revert(name));
      return "Done.";
    },
  });

  return {
    tools: [runLua, manage],
    // Speech is checked and never run: a player may only have asked to see some code.
    async afterReply({ messages }, text) {
      const sinceLine = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
      if (sinceLine.filter((each) => each.role === "note" && each.source === extensionName).length >= repairs)
        return undefined;
      for (const source of luaBlocksIn(text)) {
        const fault = await checkCode(source, host, loader).catch((error: unknown) => faultIn(source, error));
        if (fault) return `Your Lua has a fault. ${fault}\nWrite it again, mended.`;
      }
      return undefined;
    },
  };
}

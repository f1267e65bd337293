import { type AgentDefinition, CoreAIError, type Extension } from "@coreai/core";
import { createSkills, type Skill } from "@coreai/skills";
import { onlyReads } from "@coreai/tools";
import type { Inventory } from "./tools/inventory.ts";
import { type TradeOptions, tradeTools } from "./tools/trade.ts";

// Each role gives a plain definition. Its options take the place of its own, but `tools` and `use` are added.

export type RoleOptions = Partial<AgentDefinition>;

/** What `createScene()` gives. */
type Scene = Extension & { skills: readonly Skill[] };

function role(own: AgentDefinition, { tools = [], use = [], ...changes }: RoleOptions): AgentDefinition {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return {
    ...own,
    ...Object.fromEntries(given),
    tools: [...(own.tools ?? []), ...tools],
    use: [...(own.use ?? []), ...use],
  };
}

/** Builds and directs the world. `skills` join the scene's own. */
export function creator({
  scene,
  skills = [],
  ...options
}: RoleOptions & { scene: Scene; skills?: readonly Skill[] }): AgentDefinition {
  return role(
    {
      id: "creator",
      instructions:
        "You are the game master. You build and change the world as asked, and then say in one sentence what you did.",
      use: [scene, createSkills([...scene.skills, ...skills])],
      maxSentences: 2,
    },
    options,
  );
}

/** Changes the game's rules in Lua. */
export function programmer({ lua, ...options }: RoleOptions & { lua: Extension }): AgentDefinition {
  return role(
    {
      id: "programmer",
      instructions: "You are the game's programmer. Write the shortest Lua that does what is asked.",
      use: [lua],
      temperature: 0,
    },
    options,
  );
}

/** Works out numbers. Ask it with an `output`, whose schema holds the game's bounds. */
export function mechanic(options: RoleOptions = {}): AgentDefinition {
  return role(
    {
      id: "mechanic",
      instructions:
        "You work out the numbers of a game. Keep them within their bounds and fair: a rarer cause gives a stronger result.",
    },
    options,
  );
}

/** Throws for an extension that would bring a write with it. */
function checkReadOnly(use: AgentDefinition["use"] = []): void {
  for (const { name, tools = [], deferred } of use) {
    const write = [...tools, ...(deferred?.tools ?? [])].find(({ effect }) => effect !== "read");
    if (write)
      throw new CoreAIError(
        "bad-request",
        `An analyzer cannot use "${name}", whose tool "${write.name}" writes.`,
      );
  }
}

/** Reports on the game. Of its `tools` and the scene's it gets only the reads, so it cannot change anything. */
export function analyzer({
  scene,
  tools = [],
  ...options
}: RoleOptions & { scene?: Scene } = {}): AgentDefinition {
  checkReadOnly(options.use);
  const skills = (scene?.skills ?? [])
    .map((skill) => ({ ...skill, tools: onlyReads(skill.tools ?? []) }))
    .filter((skill) => skill.tools.length > 0);
  return role(
    {
      id: "analyzer",
      instructions:
        "You study the game and report what you find, briefly and only from what you have read. You cannot change anything.",
      tools: onlyReads([...(scene?.tools ?? []), ...tools]),
      use: scene
        ? [
            { name: "scene-view", instructions: scene.instructions, state: scene.state, needs: [scene] },
            createSkills(skills),
          ]
        : [],
    },
    options,
  );
}

/** Trades what it holds in the inventory. */
export function merchant({
  inventory,
  prices,
  currency,
  buysAt,
  ...options
}: RoleOptions & TradeOptions & { inventory: Inventory | (Inventory & Extension) }): AgentDefinition {
  return role(
    {
      id: "merchant",
      instructions: "You are a merchant. You deal honestly, at your listed prices, in what you have.",
      tools: tradeTools(inventory, { prices, currency, buysAt }),
      use: "setup" in inventory ? [inventory] : [],
      maxSentences: 2,
      narration: "strip",
    },
    options,
  );
}

/** Someone who lives in the world. `about` goes on from "You are Odo,". */
export function npc({
  name,
  about,
  ...options
}: RoleOptions & { name: string; about: string }): AgentDefinition {
  return role(
    {
      id: name.toLowerCase(),
      instructions: `You are ${name}, ${about.replace(/\.$/, "")}. You know only your own world, and say so when you do not know a thing.`,
      maxSentences: 2,
      narration: "strip",
    },
    options,
  );
}

/** Helps the player from outside the story. With no tools it only talks. */
export function assistant(options: RoleOptions = {}): AgentDefinition {
  const acts = [options, ...(options.use ?? [])].some(({ tools }) => tools?.length);
  const limit = acts
    ? "Use your tools for what they cover, and claim nothing that they did not do."
    : "You can only give advice, and cannot act in the game.";
  return role(
    {
      id: "assistant",
      instructions: `You help the player with this game, in plain words. ${limit}`,
      mode: acts ? "tools-and-chat" : "chat",
      maxSentences: 3,
    },
    options,
  );
}

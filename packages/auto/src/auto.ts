import { createRuntime, type Runtime, type RuntimeOptions } from "@coreai/core";
import type { Lua, LuaOptions } from "@coreai/lua";
import type { Memory, MemoryOptions } from "@coreai/memory";
import type { Skill } from "@coreai/skills";
import { type BackendChoice, chooseBackend } from "./choose-backend.ts";
import { need, optional } from "./optional.ts";

export interface AutoOptions extends Partial<RuntimeOptions>, BackendChoice {
  /** On when its package is installed. */
  memory?: boolean | MemoryOptions;
  skills?: readonly Skill[];
  /** Off unless it is asked for, since it lets a model write scripts. */
  lua?: boolean | LuaOptions;
}

/** A runtime whose agents all use the extensions that are on, unless they bring their own of that name. */
export interface Auto extends Runtime {
  readonly memory: Memory | undefined;
  readonly lua: Lua | undefined;
}

const settingsOf = <Options>(option: true | Options | undefined) => (option === true ? undefined : option);

/** Rejects with `bad-request`, and the way to install it, if a feature that is asked for has no package. */
export async function createAuto(options: AutoOptions = {}): Promise<Auto> {
  const { model, url, apiKey, memory: wantsMemory, skills: skillList, lua: wantsLua, ...rest } = options;

  const memoryPackage = wantsMemory === false ? undefined : await optional.memory();
  if (wantsMemory) need(memoryPackage, "@coreai/memory", '"memory"');
  const memory = memoryPackage?.createMemory(settingsOf(wantsMemory || undefined));
  const skills = skillList?.length
    ? need(await optional.skills(), "@coreai/skills", '"skills"').createSkills(skillList)
    : undefined;
  const lua = wantsLua
    ? need(await optional.lua(), "@coreai/lua", '"lua"').createLua(settingsOf(wantsLua))
    : undefined;

  const backend = rest.backend ?? (await chooseBackend({ model, url, apiKey })).backend;
  const runtime = createRuntime({ ...rest, backend });
  const extensions = [memory, skills, lua].filter((extension) => extension !== undefined);
  return {
    ...runtime,
    memory,
    lua,
    agent(definition, agentOptions) {
      const { use = [] } = definition;
      const added = extensions.filter(({ name }) => !use.some((own) => own.name === name));
      return runtime.agent({ ...definition, use: [...added, ...use] }, agentOptions);
    },
  };
}

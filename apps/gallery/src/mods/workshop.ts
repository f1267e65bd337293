import type { Lua, ModInfo } from "@coreai/lua";

/** Example mods' sources, by name. */
export type Examples = Readonly<Record<string, string>>;

/** A game's mods as the player and the chat change them, with a way back. */
export interface Workshop {
  lua: Lua;
  examples: Examples;
  find(name: string): ModInfo | undefined;
  /** Runs a source as this mod's next version. If it fails, the running one stays. */
  run(name: string, source: string): Promise<void>;
  switchOff(name: string): Promise<void>;
  revert(name: string, version: number): Promise<void>;
  /** Takes back the latest change, whoever made it, and gives the name of its mod. */
  undo(): Promise<string>;
  canUndo(): boolean;
  /** Looks for changes that were made elsewhere, as by an agent, and tells the listeners. */
  notice(): void;
  /** For a mod's error, which may come many times in a frame, and just before the mod is unloaded for it. */
  noticeSoon(): void;
  /** `name` is the mod that changed, if one did. */
  onChange(listener: (name?: string) => void): void;
}

export function createWorkshop(lua: Lua, examples: Examples): Workshop {
  const { mods } = lua;
  const listeners: ((name?: string) => void)[] = [];
  /** The source of each mod that was running at the last look. */
  const running = new Map<string, string | undefined>();
  const changes: { name: string; before: string | undefined }[] = [];
  let due = false;
  const find = (name: string) => mods.list().find((mod) => mod.name === name);

  function look(undoable: boolean) {
    const found = mods.list().flatMap(({ name, status }) => {
      const [before, source] = [running.get(name), status === "running" ? mods.read(name) : undefined];
      running.set(name, source);
      return source === before ? [] : { name, before };
    });
    if (undoable) changes.push(...found);
    for (const listener of listeners) listener(found.at(-1)?.name);
  }

  const notice = () => look(true);
  const noticing = (change: Promise<unknown>) => change.then(notice);

  return {
    lua,
    examples,
    find,
    notice,
    noticeSoon() {
      if (due) return;
      due = true;
      setTimeout(() => {
        due = false;
        notice();
      }, 100);
    },
    // A reload keeps the author, so an agent can still change a mod of its own that the player has edited.
    run: (name, source) => noticing(find(name) ? mods.reload(name, source) : mods.load(name, source)),
    switchOff: (name) => noticing(mods.unload(name)),
    revert: (name, version) => noticing(mods.revert(name, version)),
    async undo() {
      const { name, before } = changes.pop() ?? {};
      if (name === undefined) throw new Error("There is no change to undo.");
      await (before === undefined ? mods.unload(name) : mods.reload(name, before));
      look(false);
      return name;
    },
    canUndo: () => changes.length > 0,
    onChange: (listener) => void listeners.push(listener),
  };
}

import { CoreAIError, type Json, messageOf } from "@coreai/tools";

/** A key is a list of segments, so a player's id needs no escaping. */
export type Key = readonly string[];
export type Change = readonly [key: Key, value: Json | undefined];

/** Where all state lives. `storeConformance` in `@coreai/core/testing` checks one. */
export interface Store {
  get(key: Key): Promise<Json | undefined>;
  /** Every entry whose key starts with these segments, in any order. */
  list(prefix: Key): Promise<[Key, Json][]>;
  /** All or nothing, and in the order of the calls. `undefined` deletes. */
  write(changes: readonly Change[]): Promise<void>;
}

interface Node {
  text?: string;
  children?: Map<string, Node>;
}

/** The default store. It lasts as long as the process. */
export function createMemoryStore(): Store {
  const root: Node = {};
  const find = (key: Key) =>
    key.reduce<Node | undefined>((node, segment) => node?.children?.get(segment), root);

  function put(node: Node, key: Key, depth: number, text: string | undefined) {
    const segment = key[depth];
    if (segment === undefined) {
      node.text = text;
      return;
    }
    node.children ??= new Map();
    const child = node.children.get(segment) ?? {};
    put(child, key, depth + 1, text);
    if (child.text === undefined && !child.children?.size) node.children.delete(segment);
    else node.children.set(segment, child);
  }

  function* walk(node: Node | undefined, key: Key): Generator<[Key, Json]> {
    if (node?.text !== undefined) yield [key, JSON.parse(node.text)];
    for (const [segment, child] of node?.children ?? []) yield* walk(child, [...key, segment]);
  }

  return {
    async get(key) {
      const text = find(key)?.text;
      return text === undefined ? undefined : JSON.parse(text);
    },
    list: async (prefix) => [...walk(find(prefix), prefix)],
    async write(changes) {
      const texts = changes.map(([key, value]) => [key, JSON.stringify(value)] as const);
      for (const [key, text] of texts) put(root, key, 0, text);
    },
  };
}

/** The same store, with its failures as `storage` errors. */
export function reportingFailures(store: Store): Store {
  const report = async <T>(verb: string, work: () => Promise<T>) => {
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof CoreAIError) throw cause;
      throw new CoreAIError("storage", `The store could not be ${verb}: ${messageOf(cause)}`, { cause });
    }
  };
  return {
    get: (key) => report("read", () => store.get(key)),
    list: (prefix) => report("read", () => store.list(prefix)),
    write: (changes) => report("written", () => store.write(changes)),
  };
}

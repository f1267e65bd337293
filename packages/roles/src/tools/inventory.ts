import { type Change, CoreAIError, type Extension, type Json, ownerKey, type Store } from "@coreai/core";
import { type Awaitable, copyJson } from "@coreai/tools";

export type Holder = { player: string; agent?: undefined } | { agent: string; player?: undefined };

export interface Stack {
  item: string;
  count: number;
  /** What is particular to it, such as a crafted weapon's stats. */
  data?: Json;
}

/** A `count` below 0 takes away. */
export type Transfer = Stack & { holder: Holder };

/** Who has what. A game with its own inventory implements this. */
export interface Inventory {
  contentsOf(holder: Holder): readonly Stack[];
  /** Makes all of the transfers, or throws and makes none. */
  exchange(transfers: readonly Transfer[]): Awaitable<void>;
}

export interface InventoryOptions {
  /** Tells it from the runtime's other inventories, in the store too. */
  id?: string;
  /** What each player starts with. */
  players?: Readonly<Record<string, number>>;
  /** What agents start with, by id. */
  agents?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

const bad = (message: string) => new CoreAIError("bad-request", message);
const keyOf = (holder: Holder) => ownerKey(holder)[0] as string;

function checked({ item, count }: Stack): void {
  if (typeof item !== "string" || !item || !Number.isSafeInteger(count))
    throw bad(`The item "${item}" needs a name and a whole count.`);
}

function withTransfer(stacks: readonly Stack[], { holder, ...change }: Transfer): Stack[] {
  checked(change);
  const { item, data } = change;
  const held = stacks.find((stack) => stack.item === item);
  const count = (held?.count ?? 0) + change.count;
  if (count < 0)
    throw new Error(
      `That takes ${-change.count} ${item}, and ${holder.agent ? "the stock" : "the player"} has ${held?.count ?? "none"}.`,
    );
  if (held && change.count > 0 && JSON.stringify(held.data) !== JSON.stringify(data))
    throw new Error(`A different ${item} is already there.`);
  const next = copyJson({ item, count, data: held ? held.data : data });
  checked(next);
  return (held ? stacks.map((stack) => (stack === held ? next : stack)) : [...stacks, next]).filter(
    (stack) => stack.count > 0,
  );
}

/** An inventory that is in the store and the saves of the runtime whose agent uses it. */
export function createInventory({
  id,
  players = {},
  agents = {},
}: InventoryOptions = {}): Inventory & Extension {
  const stacksOf = (counts: Readonly<Record<string, number>>) =>
    Object.entries(counts).reduce<Stack[]>(
      (stacks, [item, count]) => withTransfer(stacks, { holder: { player: "" }, item, count }),
      [],
    );
  const playersStart = stacksOf(players);
  const agentsStart = new Map(Object.entries(agents).map(([agent, counts]) => [agent, stacksOf(counts)]));
  let bags = new Map<string, readonly Stack[]>();
  let store: Store | undefined;
  let opening: Promise<void> | undefined;

  const held = (holder: Holder) =>
    bags.get(keyOf(holder)) ??
    (holder.agent === undefined ? playersStart : (agentsStart.get(holder.agent) ?? []));
  const write = (changed: ReadonlyMap<string, readonly Stack[]>) =>
    // The runtime holds what the store refuses, and its next turn reports it.
    store
      ?.write([...changed].map(([key, stacks]): Change => [[key], stacks as unknown as Json]))
      .catch(() => {});

  async function takeUp(given: Store, signal: AbortSignal): Promise<void> {
    const stored = (await given.list([])).map(
      ([[key = ""], stacks]) => [key, stacks as unknown as Stack[]] as const,
    );
    if (signal.aborted) return;
    // What was given before there was a store stands for the start of a new game.
    const early = store || stored.length > 0 ? [] : [...bags];
    [store, bags, opening] = [given, new Map([...early, ...stored]), undefined];
    if (early.length > 0) await write(bags);
  }

  return {
    name: id === undefined ? "inventory" : `inventory ${id}`,
    single: true,
    setup({ store: given, signal }) {
      opening = takeUp(given, signal);
      return opening;
    },
    onForget(owners) {
      if (!(owners.agent && owners.player)) bags.delete(keyOf(owners as Holder));
    },
    contentsOf: (holder) => copyJson(held(holder)),
    async exchange(transfers) {
      while (opening) await opening;
      const changed = new Map<string, readonly Stack[]>();
      for (const transfer of transfers) {
        const key = keyOf(transfer.holder);
        changed.set(key, withTransfer(changed.get(key) ?? held(transfer.holder), transfer));
      }
      for (const [key, stacks] of changed) bags.set(key, stacks);
      await write(changed);
    },
  };
}

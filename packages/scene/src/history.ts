import type { Scope } from "@coreai/core";
import { type Changes, differingKeys, type Key, keysOf, placementKeys, write } from "./changes.ts";
import { lineOf, subtreeOf } from "./space/walk.ts";
import type { SceneObject, Stage } from "./stage.ts";

/** `order` counts the edits of all authors, and those of one action share `action`. `after` is what the stage reported once it was made. */
export type Edit = { order: number; action?: number } & (
  | { type: "spawn"; object: SceneObject; after: Changes }
  | { type: "update"; object: SceneObject; before: Changes; after: Changes }
  | { type: "destroy"; object: SceneObject; parent: SceneObject | undefined; putBack(): void }
  | { type: "other"; undo(): void }
);

export type Author = Pick<Scope, "agent" | "player">;

/** What one undo takes back: an action, a batch or a script. */
export interface Step extends Author {
  action: string;
  edits: Edit[];
  /** A batch or a script that may yet add to it. */
  open: boolean;
}

export interface Undone {
  /** The action that it took back. */
  action: string;
  /** The objects that it left as they are, because others have changed them since. */
  spared: string[];
}

const maxAuthors = 20;

/** The latest steps of all authors, and how one is taken back without harm to the later ones. */
export class History {
  readonly #stage: Stage;
  readonly #length: number;
  #steps: Step[] = [];
  #order = 0;
  /** Physics moves these, which is nobody's edit. */
  readonly #simulated = new WeakSet<SceneObject>();

  constructor(stage: Stage, length: number) {
    this.#stage = stage;
    this.#length = length;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  nextOrder(): number {
    return this.#order++;
  }

  add(step: Step, edits: readonly Edit[]): void {
    if (edits.length === 0) return;
    if (step.edits.length === 0) this.#steps.push(step);
    for (const edit of edits) step.edits.push(Object.assign(edit, { action: edits[0]?.order }));
    // A game that edits in every frame must not push the agents' steps out.
    const own = this.#steps.filter(({ agent, player }) => agent === step.agent && player === step.player);
    const crowded =
      own.length > this.#length ? own : this.#steps.length > maxAuthors * this.#length ? this.#steps : [];
    const oldest = crowded.find(({ open }) => !open);
    if (oldest) this.#steps.splice(this.#steps.indexOf(oldest), 1);
  }

  clear(): void {
    for (const step of this.#steps.splice(0)) step.edits.length = 0;
  }

  markSimulated(object: SceneObject): void {
    this.#simulated.add(object);
  }

  undo(step: Step): Undone {
    this.#steps = this.#steps.filter((other) => other !== step);
    const edits = step.edits.splice(0);
    const foreign = this.#foreignKeys(edits);
    const spawned = new Set(edits.flatMap((edit) => (edit.type === "spawn" ? edit.object : [])));
    // To remove a piece of a wall that another has moved would spoil that edit too.
    const isKept = (object: SceneObject) =>
      spawned.has(object) && lineOf(object).some((each) => spawned.has(each) && foreign.get(each)?.size);
    const kept = new Set([...spawned].filter(isKept));
    const spared = new Set<SceneObject>();
    for (const action of Map.groupBy(edits.reverse(), ({ action }) => action).values()) {
      let isWhole = true;
      for (const edit of action) {
        if (edit.type === "other") continue;
        const isGone = edit.type !== "destroy" && !this.#isAlive(edit.object);
        const stays = !isGone && (kept.has(edit.object) || this.#collides(edit, foreign));
        if (stays) spared.add(edit.object);
        if (stays || isGone) isWhole = false;
        else revert(this.#stage, edit);
      }
      // A tower that stays is not paid back.
      if (isWhole) for (const edit of action) if (edit.type === "other") edit.undo();
    }
    const tops = [...spared].filter(({ parent }) => !parent || !spared.has(parent));
    return { action: step.action, spared: tops.map(({ name }) => name) };
  }

  #isAlive(object: SceneObject | undefined): boolean {
    return !object || this.#stage.get(object.name) === object;
  }

  /** For each object of these edits, what a later step or the game itself has changed. */
  #foreignKeys(edits: readonly Edit[]): Map<SceneObject, Set<Key>> {
    const own = new Map<SceneObject, { order: number; expected: Changes }>();
    for (const edit of edits) {
      if (!("after" in edit)) continue;
      const { order = edit.order, expected = {} } = own.get(edit.object) ?? {};
      own.set(edit.object, { order, expected: { ...expected, ...edit.after } });
    }
    const foreign = new Map<SceneObject, Set<Key>>();
    for (const [object, { expected }] of own) {
      const keys = this.#isAlive(object) ? differingKeys(object, expected) : [];
      const isFree = (key: Key) => this.#simulated.has(object) && (key === "position" || key === "rotation");
      foreign.set(object, new Set(keys.filter((key) => !isFree(key))));
    }
    for (const edit of this.#steps.flatMap((step) => step.edits)) {
      if (edit.type !== "update" || edit.order < (own.get(edit.object)?.order ?? edit.order + 1)) continue;
      for (const key of keysOf(edit.after)) foreign.get(edit.object)?.add(key);
    }
    // A transform means something only under its own parent.
    for (const [object, keys] of foreign) {
      const changesParent = keys.has("parent") || "parent" in (own.get(object)?.expected ?? {});
      if (changesParent && placementKeys.some((key) => keys.has(key)))
        for (const key of placementKeys) keys.add(key);
    }
    return foreign;
  }

  #collides(edit: Exclude<Edit, { type: "other" }>, foreign: Map<SceneObject, Set<Key>>): boolean {
    const { object } = edit;
    if (edit.type === "spawn") return object.children.length > 0;
    if (edit.type === "destroy")
      return !this.#isAlive(edit.parent) || subtreeOf(object).some(({ name }) => this.#stage.get(name));
    const { parent } = edit.before;
    const isForeign = keysOf(edit.after).some((key) => foreign.get(object)?.has(key));
    return isForeign || !this.#isAlive(parent) || lineOf(parent).includes(object);
  }
}

/** Takes an edit back with no regard for others. */
export function revert(stage: Stage, edit: Edit): void {
  if (edit.type === "spawn") stage.remove(edit.object);
  else if (edit.type === "update") write(stage, edit.object, edit.before);
  else if (edit.type === "destroy") edit.putBack();
  else edit.undo();
}

import { CoreAIError } from "@coreai/core";
import { primitiveBoxes, standingBox } from "./shapes.ts";
import type { Vector } from "./space/vector.ts";
import { subtreeOf } from "./space/walk.ts";
import type { SceneObject, Stage, Stop } from "./stage.ts";

/** What a player would see or hear, for a server to pass on. */
export type Cue =
  | { type: "animation"; object: string; animation: string; loop: boolean }
  | { type: "sound"; sound: string; object?: string }
  | { type: "text"; text: string; seconds: number };

export interface MemoryStageOptions {
  /** `size` defaults to 1 each way. */
  prefabs?: Readonly<Record<string, { size?: Vector; animations?: readonly string[] }>>;
  sounds?: readonly string[];
  /** Without it there is nobody to show a cue to, so those tools are not offered. `stopped` follows an undo. */
  onCue?(cue: Cue, stopped: boolean): void;
}

type Node = { -readonly [Key in keyof SceneObject]: SceneObject[Key] } & { children: Node[] };

/** A world that is only data, for servers, tests and benchmarks. */
export function memoryStage({ prefabs = {}, sounds, onCue }: MemoryStageOptions = {}): Stage {
  const known = new Map(Object.entries(prefabs));
  const boxes = new Map(primitiveBoxes);
  for (const [name, { size = [1, 1, 1] as const }] of known) {
    if (size.length !== 3 || !size.every((side) => side >= 0 && Number.isFinite(side)))
      throw new CoreAIError("bad-request", `The size of the prefab "${name}" must be three lengths.`);
    boxes.set(name, standingBox(size));
  }
  const byName = new Map<string, SceneObject>();
  const roots: SceneObject[] = [];
  let onChange: ((name: string) => void) | undefined;

  const siblingsOf = ({ parent }: SceneObject) => (parent?.children ?? roots) as SceneObject[];
  const detach = (object: SceneObject) =>
    siblingsOf(object).splice(siblingsOf(object).lastIndexOf(object), 1);
  function attach(object: SceneObject) {
    siblingsOf(object).push(object);
    for (const each of subtreeOf(object)) {
      byName.set(each.name, each);
      onChange?.(each.name);
    }
  }
  function cue(given: Cue): Stop {
    onCue?.(given, false);
    return () => onCue?.(given, true);
  }

  return {
    roots,
    get count() {
      return byName.size;
    },
    prefabs: [...known.keys()],
    sounds,
    get: (name) => byName.get(name),
    add(name, shape, isProtected) {
      const node: Node = {
        name,
        shape,
        protected: isProtected,
        box: boxes.get(shape),
        parent: undefined,
        children: [],
        position: { x: 0, y: 0, z: 0 },
        rotation: { x: 0, y: 0, z: 0, w: 1 },
        scale: { x: 1, y: 1, z: 1 },
        color: undefined,
        visible: true,
        tags: [],
        components: {},
      };
      attach(node);
      return node;
    },
    update(object, changes) {
      const moves = "parent" in changes && changes.parent !== object.parent;
      if (moves) detach(object);
      Object.assign(object, changes);
      if (moves) siblingsOf(object).push(object);
      onChange?.(object.name);
    },
    setComponent(object, type, settings) {
      const { [type]: _, ...others } = object.components;
      (object as Node).components = { ...others, ...(settings && { [type]: settings }) };
      onChange?.(object.name);
    },
    remove(object) {
      detach(object);
      for (const { name } of subtreeOf(object)) {
        byName.delete(name);
        onChange?.(name);
      }
      return () => attach(object);
    },
    watch(listener) {
      onChange = listener;
    },
    ...(onCue && {
      animationsOf: ({ shape }) => known.get(shape)?.animations ?? [],
      animate: ({ name }, animation, loop) => cue({ type: "animation", object: name, animation, loop }),
      playSound: (sound, source) => cue({ type: "sound", sound, ...(source && { object: source.name }) }),
      showText: (text, seconds) => cue({ type: "text", text, seconds }),
    }),
  };
}

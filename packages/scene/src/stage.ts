import type { Components, ComponentType } from "./components.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Quaternion extends Point {
  readonly w: number;
}

export interface Box {
  readonly min: Point;
  readonly max: Point;
}

/** What an action can change. The transform is in the parent's space, with y up. */
export interface Properties {
  readonly parent: SceneObject | undefined;
  readonly position: Point;
  readonly rotation: Quaternion;
  readonly scale: Point;
  /** As `#rrggbb`. `undefined` is its own look. */
  readonly color: string | undefined;
  readonly visible: boolean;
  readonly tags: readonly string[];
}

/** A live view of one object. It is the same instance for all of the object's life, and after it is put back. */
export interface SceneObject extends Properties {
  /** No other object has it. */
  readonly name: string;
  /** A primitive, a prefab, or the game's word for what it made itself. */
  readonly shape: string;
  readonly children: readonly SceneObject[];
  /** No agent may change it, or anything below it. */
  readonly protected: boolean;
  /** What it fills in its own space, less its children. */
  readonly box: Box | undefined;
  readonly components: Components;
}

/** Stops what a cue began. */
export type Stop = () => void;

/**
 * A game's world. Every change has been checked before it comes here, and all are made at once.
 * `stageConformance` in `@coreai/scene/testing` checks one. A tool whose method is absent is not offered.
 */
export interface Stage {
  readonly roots: readonly SceneObject[];
  readonly count: number;
  /** The shapes that it can add, besides the primitives. */
  readonly prefabs: readonly string[];
  get(name: string): SceneObject | undefined;
  /** Adds a visible root at the origin. */
  add(name: string, shape: string, isProtected: boolean): SceneObject;
  update(object: SceneObject, changes: Partial<Properties>): void;
  /** `undefined` removes it. */
  setComponent<Type extends ComponentType>(object: SceneObject, type: Type, settings: Components[Type]): void;
  /** Takes it out with all that is below it. Returns the function that puts the same objects back. */
  remove(object: SceneObject): () => void;

  /** How far along a ray, in the world's space, it is hit. Without this, a ray hits its box. */
  hit?(object: SceneObject, origin: Point, direction: Point): number | undefined;
  /** What a camera sees, as a data URL whose longer side has `size` pixels. */
  capture?(size: number, camera: SceneObject | undefined): string | Promise<string>;
  animationsOf?(object: SceneObject): readonly string[];
  animate?(object: SceneObject, animation: string, loop: boolean): Stop;
  readonly sounds?: readonly string[];
  playSound?(sound: string, source: SceneObject | undefined): Stop;
  showText?(text: string, seconds: number): Stop;
  /** Called by the scene's own `tick`. */
  tick?(seconds: number): void;
  /** A stage that tells of every object that changes, comes or goes is kept in the runtime's store. */
  watch?(onChange: (name: string) => void): void;
}

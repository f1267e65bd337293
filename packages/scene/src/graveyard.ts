import { primitiveBoxes } from "./shapes.ts";
import { subtreeOf } from "./space/walk.ts";
import type { SceneObject, Stage } from "./stage.ts";

/** A stage cannot make again what the game made itself, so those objects are kept when they are destroyed. */
export class Graveyard {
  readonly #stage: Stage;
  readonly #graves = new Map<SceneObject, { parent: SceneObject | undefined; putBack(): void }>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  isGames({ shape }: { shape: string }): boolean {
    return !primitiveBoxes.has(shape) && !this.#stage.prefabs.includes(shape);
  }

  /** The game's own objects that are gone. */
  get objects(): SceneObject[] {
    return [...this.#graves.keys()].flatMap(subtreeOf).filter((object) => this.isGames(object));
  }

  /** As the stage's `remove`. */
  remove(object: SceneObject): () => void {
    const { parent } = object;
    const revive = this.#stage.remove(object);
    const putBack = () => {
      this.#graves.delete(object);
      revive();
    };
    if (subtreeOf(object).some((each) => this.isGames(each))) this.#graves.set(object, { parent, putBack });
    return putBack;
  }

  /** Puts all back, but for those whose names the game has given to new ones. */
  empty(): void {
    for (const [object, { parent, putBack }] of [...this.#graves].reverse()) {
      this.#graves.delete(object);
      if (subtreeOf(object).some(({ name }) => this.#stage.get(name))) continue;
      putBack();
      if (parent && this.#stage.get(parent.name) !== parent)
        this.#stage.update(object, { parent: undefined });
    }
  }
}

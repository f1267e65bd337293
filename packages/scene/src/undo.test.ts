import { createScene } from "@coreai/scene";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stages, world } from "../test/world.ts";

const name = fc.constantFrom("a", "b", "c", "d");
const vector = (min, max) => fc.tuple(...Array(3).fill(fc.integer({ min, max })));
const values = fc.oneof(
  fc.record({ position: vector(-5, 1200) }),
  fc.record({ rotation: vector(-80, 80) }),
  fc.record({ scale: vector(1, 3) }),
  fc.record({ color: fc.constantFrom("red", "blue") }),
  fc.record({ visible: fc.boolean() }),
  fc.record({ components: fc.constantFrom({ light: {} }, { light: undefined }, { trail: {} }) }),
);
const change = fc.oneof(
  fc.tuple(fc.constant("spawn"), fc.record({ shape: fc.constant("cube"), name })),
  fc.tuple(fc.constant("update"), name, values),
  fc.tuple(fc.constant("setParent"), name, fc.option(name, { nil: undefined })),
  fc.tuple(fc.constant("destroy"), name),
);
const step = fc.array(change, { minLength: 1, maxLength: 3 });
const objects = [
  { shape: "cube", name: "a" },
  { shape: "cone", name: "b", parent: "a", position: [1, 0, 0] },
  { shape: "sphere", name: "c" },
];
const seeded = { seed: 9, numRuns: 300 };

const stateOf = (scene) => Object.fromEntries(scene.snapshot().map((object) => [object.name, object]));
function attempt(scene, changes, agent) {
  try {
    scene.edit((edit) => changes.map(([method, ...given]) => edit[method](...given)), { agent });
    return true;
  } catch {
    return false;
  }
}

describe.each(Object.entries(stages))("undo on the %s stage", (_, create) => {
  test("passes back through every earlier state, and a failed step changes nothing", async () => {
    const property = fc.property(fc.array(step, { maxLength: 25, size: "max" }), (steps) => {
      const scene = createScene({ stage: create(), objects });
      const states = [];
      for (const changes of steps) {
        const before = stateOf(scene);
        if (attempt(scene, changes, "ann")) states.push(before);
        else expect(stateOf(scene)).toEqual(before);
      }
      for (const before of states.reverse()) {
        expect(scene.undo().spared).toEqual([]);
        expect(stateOf(scene)).toEqual(before);
      }
      expect(scene.undo()).toBeUndefined();
    });
    await fc.assert(property, seeded);
  });

  test("never alters what another wrote later, and leaves a whole tree", async () => {
    const steps = fc.array(step, { maxLength: 10, size: "max" });
    const property = fc.property(steps, fc.array(change, { maxLength: 8, size: "max" }), (own, later) => {
      const scene = createScene({ stage: create(), objects });
      for (const changes of own) attempt(scene, changes, "ann");
      const written = later.filter((each) => attempt(scene, [each], "bob"));
      const after = stateOf(scene);
      while (scene.undo({ agent: "ann" }));
      const now = stateOf(scene);

      const isReplaced = (index, target) =>
        written.slice(index).some(([method, each]) => method === "spawn" && each.name === target);
      for (const [index, [method, target, given]] of written.entries()) {
        if (method === "spawn" || method === "destroy" || !after[target] || isReplaced(index, target))
          continue;
        const [key] = method === "setParent" ? ["parent"] : Object.keys(given);
        const [type] = Object.keys(given?.components ?? {});
        const valueIn = (state) => (type ? state[target].components[type] : state[target][key]);
        expect(valueIn(now)).toEqual(valueIn(after));
      }
      expect([Object.keys(now).length, scene.snapshot().length]).toEqual([
        scene.stage.count,
        scene.stage.count,
      ]);
    });
    await fc.assert(property, seeded);
  });

  test("keeps a wall that another has moved, and what the game has changed by itself", async () => {
    const { act, scene, names } = world({ stage: create(), objects });
    await act("spawn", { shape: "cube", count: 2, name: "wall" });
    await act("move", { object: "wall", offset: [0, 0, 3] }, { player: "bob" });
    expect(await act("undo")).toEqual({ undid: "spawn", left_because_others_changed_them: "wall" });
    expect(names()).toContain("wall_piece_2");

    await act("paint", { object: "c", color: "red" });
    await act("move", { object: "c", position: [3, 0, 3] });
    scene.stage.update(scene.stage.get("c"), { position: { x: 7, y: 0, z: 0 } });
    await act("undo");
    await act("undo");
    expect([scene.stage.get("c").position.x, scene.stage.get("c").color]).toEqual([7, undefined]);
  });
});

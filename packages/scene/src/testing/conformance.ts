import type { Conformance } from "@coreai/core/testing";
import { canonicalJson } from "@coreai/tools";
import { createScene } from "../scene.ts";
import { primitiveBoxes, primitives } from "../shapes.ts";
import { raycast } from "../space/rays.ts";
import { positionOf, wholeBoundsOf } from "../space/transform.ts";
import { round, rounded, toVector } from "../space/vector.ts";
import type { Stage } from "../stage.ts";

function same(found: unknown, expected: unknown, rule: string): void {
  const [a, b] = [canonicalJson(found), canonicalJson(expected)];
  if (a !== b) throw new Error(`Not conforming: ${rule}. Found ${a}, expected ${b}.`);
}

/** Each check takes a new stage with nothing in it. */
export function stageConformance(create: () => Stage): Conformance {
  function setUp() {
    const scene = createScene({ stage: create() });
    const [table, cup] = scene.edit(
      (edit) =>
        [
          edit.spawn({
            shape: "cube",
            name: "table",
            position: [4, 0, 0],
            rotation: [0, 90, 0],
            scale: [2, 2, 2],
          }),
          edit.spawn({
            shape: "sphere",
            name: "cup",
            parent: "table",
            position: [1, 1, 0],
            color: "red",
            tags: ["glass"],
          }),
        ] as const,
    );
    return { scene, stage: scene.stage, table, cup };
  }

  return {
    async "each primitive has its size, and stands on its position"() {
      const { scene } = setUp();
      for (const shape of primitives) {
        const { min, max } = wholeBoundsOf(scene.edit((edit) => edit.spawn({ shape })));
        const box = primitiveBoxes.get(shape);
        const expected = box
          ? [toVector(box.min), toVector(box.max)]
          : [
              [0, 0, 0],
              [0, 0, 0],
            ];
        same([rounded(min), rounded(max)], expected, `a ${shape} fills its box`);
      }
    },
    async "it gives back what was written, in the same instances"() {
      const { scene, stage, table, cup } = setUp();
      const { position, color, tags, parent } = scene.snapshot()[1] ?? {};
      same([position, color, tags, parent], [[1, 1, 0], "#ff0000", ["glass"], "table"], "values are kept");
      same(
        [stage.get("cup") === cup, cup.parent === table, table.children[0] === cup],
        [true, true, true],
        "views last",
      );
      same(
        [stage.count, stage.roots.length, stage.get("mug")],
        [2, 1, undefined],
        "it holds only what was added",
      );
      same(rounded(positionOf(cup)), [4, 2, -2], "a child is in its parent's space");
    },
    async "an object changes parents"() {
      const { scene, stage, table, cup } = setUp();
      scene.edit((edit) => edit.setParent(cup, undefined));
      same(
        [stage.roots.length, table.children.length, rounded(positionOf(cup))],
        [2, 0, [4, 2, -2]],
        "it is a root",
      );
    },
    async "what is removed takes its children, and comes back whole"() {
      const { scene, stage, cup } = setUp();
      scene.edit((edit) => edit.update(cup, { components: { light: {}, trail: {} } }));
      const before = scene.snapshot();
      scene.edit((edit) => edit.destroy("table"));
      same([stage.count, stage.get("cup"), stage.roots], [0, undefined, []], "all of it is gone");
      scene.undo();
      same([scene.snapshot(), stage.get("cup") === cup], [before, true], "the same objects are back");
    },
    async "every property and component can be set and unset"() {
      const { scene, stage, table } = setUp();
      const before = scene.snapshot();
      const components = {
        body: {},
        collider: {},
        light: {},
        camera: {},
        text: { text: "A" },
        particles: {},
        trail: {},
      };
      scene.edit((edit) => edit.update(table, { color: "blue", visible: false, tags: ["wood"], components }));
      same(
        [table.color, table.visible, Object.keys(table.components)],
        ["#0000ff", false, Object.keys(components)],
        "all are set",
      );
      same(stage.count, 2, "a component is not an object");
      scene.undo();
      same(scene.snapshot(), before, "all are as before");
    },
    async "a ray meets the nearest surface"() {
      const { stage } = setUp();
      const hit = raycast(stage, [4.01, 10, -1.99], [0, -1, 0]);
      same([hit?.object.name, round(hit?.distance ?? 0, 1)], ["cup", 6], "it hits the top of a sphere");
      same(raycast(stage, [4.9, 10, -2.9], [0, -1, 0]), undefined, "it passes the corner of a sphere's box");
    },
    async "a protected object says so"() {
      const { scene } = setUp();
      same(
        scene.edit((edit) => edit.spawn({ shape: "plane", protected: true })).protected,
        true,
        "it is protected",
      );
    },
  };
}

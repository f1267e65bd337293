import type { JsonSchema } from "@coreai/core";
import { z } from "zod";
import { type ComponentType, componentSchemas, componentTypes } from "../components.ts";
import type { Draft } from "../editor.ts";
import { plus, rounded, type Vector } from "../space/vector.ts";
import { subtreeOf } from "../space/walk.ts";
import type { SceneObject, Stage } from "../stage.ts";
import { type BuiltIn, builtIn, change } from "./fields.ts";

const object = z.string();

const purposes: Record<ComponentType, string> = {
  body: "Give an object a physics body, so that it falls and can be pushed.",
  collider: "Make an object solid, so that bodies collide with it.",
  light: "Make an object glow and light up what is around it, as a lamp.",
  audio: "Make an object a source of a lasting sound or music.",
  camera: "Make an object a camera.",
  text: "Write a label or sign above an object.",
  particles: "Make an object give off sparks, smoke, fire or snow.",
  trail: "Make an object leave a trail as it moves.",
};

/** A group has no surface of its own, so its collider is its pieces'. */
const holdersOf = (target: SceneObject, type: ComponentType) =>
  type === "collider" && !target.box && target.children.length > 0
    ? subtreeOf(target).filter(({ box }) => box)
    : [target];

function setter(type: ComponentType, { sounds }: Stage): BuiltIn {
  // A setting that is left out keeps its value, so the tool has no defaults of its own.
  const { required = [], properties = {} } = z.toJSONSchema(componentSchemas[type], { io: "input" });
  const fields = Object.entries(properties).map(([field, schema]) => {
    const { default: _, ...rest } = schema as JsonSchema;
    return [field, rest];
  });
  return builtIn<JsonSchema>({
    name: `set_${type}`,
    description: purposes[type],
    input: {
      type: "object",
      properties: { object: { type: "string" }, ...Object.fromEntries(fields) },
      required: ["object", ...required],
    },
    ...(type === "audio" && { choices: { sound: sounds ?? [] } }),
    run({ object: name, ...given }, edit) {
      const target = edit.get(String(name));
      const holders = holdersOf(target, type);
      for (const holder of holders)
        edit.update(holder, { components: { [type]: { ...holder.components[type], ...given } } });
      return { object: target.name, [type]: holders[0]?.components[type] };
    },
  });
}

const remove = builtIn({
  name: "clear_component",
  description: "Switch off an object's light, particles or other component.",
  input: z.object({ object, component: z.enum(componentTypes) }),
  run({ object: name, component }, edit) {
    const target = edit.get(name);
    const holders = holdersOf(target, component).filter(({ components }) => components[component]);
    if (holders.length === 0)
      throw new Error(
        `"${target.name}" has no ${component}. It has: ${Object.keys(target.components).join(", ") || "none"}.`,
      );
    for (const holder of holders) edit.update(holder, { components: { [component]: undefined } });
    return { object: target.name, removed: component };
  },
});

export function componentActions(stage: Stage): BuiltIn[] {
  const types = componentTypes.filter(
    (type) => type !== "body" && type !== "collider" && (type !== "audio" || stage.sounds?.length),
  );
  return [...types.map((type) => setter(type, stage)), remove];
}

/** An object with no body gets one. Undo puts it back where it was. */
function launch(edit: Draft, name: string, velocityFrom: (velocity: Vector, mass: number) => Vector) {
  const { physics, limits } = edit.host;
  const target = edit.get(name);
  const before = physics.velocityOf(target);
  edit.update(target, { components: { body: target.components.body ?? {} } });
  const velocity = velocityFrom(before, target.components.body?.mass ?? 1);
  if (!(Math.hypot(...velocity) <= limits.speed))
    throw new Error(`That is too fast. A speed may be at most ${limits.speed}.`);
  physics.setVelocity(target, velocity);
  edit.onUndo(() => physics.setVelocity(target, before));
  return { object: target.name, velocity: rounded(physics.velocityOf(target)) };
}

export function physicsActions(stage: Stage): BuiltIn[] {
  return [
    setter("body", stage),
    setter("collider", stage),
    builtIn({
      name: "apply_force",
      description: "Push, kick, throw or launch an object, with one blow.",
      input: z.object({ object, force: change }),
      examples: { "Throw the vase up.": { object: "vase", force: [0, 8, 0] } },
      run: ({ object: name, force }, edit) =>
        launch(edit, name, (velocity, mass) => plus(velocity, force, 1 / mass)),
    }),
    builtIn({
      name: "set_velocity",
      description: "Set an object's speed and direction, or stop it.",
      input: z.object({ object, velocity: change }),
      run: ({ object: name, velocity }, edit) => launch(edit, name, () => velocity),
    }),
  ];
}

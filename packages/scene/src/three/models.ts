import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  PlaneGeometry,
  SphereGeometry,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Primitive } from "../shapes.ts";

/** A model to copy, or a function that makes one. Its `animations` can be played. */
export type Prefab = Object3D | (() => Object3D);

const geometries: Record<Exclude<Primitive, "empty">, () => BufferGeometry> = {
  cube: () => new BoxGeometry().translate(0, 0.5, 0),
  sphere: () => new SphereGeometry(0.5).translate(0, 0.5, 0),
  cylinder: () => new CylinderGeometry(0.5, 0.5).translate(0, 0.5, 0),
  cone: () => new ConeGeometry(0.5).translate(0, 0.5, 0),
  capsule: () => new CapsuleGeometry(0.5, 1, 8, 24).translate(0, 1, 0),
  plane: () => new PlaneGeometry().rotateX(-Math.PI / 2),
};

/** Gives the function that makes a shape's node. Primitives share their geometry and material. */
export function createModels(prefabs: ReadonlyMap<string, Prefab>): (shape: string) => Object3D {
  const made = new Map<string, BufferGeometry>();
  const solid = new MeshStandardMaterial({ color: "#c8c4bc", roughness: 0.8 });
  // A plane often lies on the ground, and would flicker against it.
  const sheet = Object.assign(solid.clone(), {
    side: DoubleSide,
    polygonOffset: true,
    polygonOffsetFactor: -1,
  });

  return (shape) => {
    const prefab = prefabs.get(shape);
    if (prefab) {
      const model = typeof prefab === "function" ? prefab() : clone(prefab);
      model.userData.ignored = true;
      return Object.assign(new Group().add(model), { animations: model.animations });
    }
    if (shape === "empty") return new Group();
    const geometry = made.get(shape) ?? geometries[shape as keyof typeof geometries]();
    made.set(shape, geometry);
    const isSheet = shape === "plane";
    return Object.assign(new Mesh(geometry, isSheet ? sheet : solid), {
      castShadow: !isSheet,
      receiveShadow: true,
    });
  };
}

import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
} from "three";

export function part(
  geometry: BufferGeometry,
  color: string,
  x = 0,
  y = 0,
  z = 0,
): Mesh<BufferGeometry, MeshStandardMaterial> {
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ color, flatShading: true, roughness: 0.9 }));
  mesh.position.set(x, y, z);
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}

function lit(geometry: BufferGeometry, x: number, y: number, z: number): Mesh {
  const mesh = part(geometry, "#553311", x, y, z);
  mesh.material.emissive.set("#ffc860");
  return mesh;
}

const [timber, plaster, masonry] = ["#7a4c38", "#f6e2bc", "#b4acbc"];
const gable = new CylinderGeometry(1, 1, 1, 3).rotateZ(Math.PI / 2).rotateX(-Math.PI / 2);

/** Each stands on its origin. */
export const prefabs: Record<string, Group> = {
  tree: new Group().add(
    part(new CylinderGeometry(0.14, 0.22, 1.2, 6), timber, 0, 0.6),
    part(new IcosahedronGeometry(0.9, 1), "#58a862", 0, 1.7),
    part(new IcosahedronGeometry(0.55), "#8cc868", 0.35, 2.3, 0.25),
  ),
  pine: new Group().add(
    part(new CylinderGeometry(0.12, 0.18, 0.8, 6), timber, 0, 0.4),
    ...[0, 1, 2].map((tier) =>
      part(new ConeGeometry(0.95 - tier * 0.22, 1.4, 7), "#338068", 0, 1.3 + tier * 0.7),
    ),
  ),
  house: new Group().add(
    part(new BoxGeometry(3.1, 0.35, 2.3), masonry, 0, 0.175),
    part(new BoxGeometry(3, 1.8, 2.2), plaster, 0, 0.9),
    part(gable.clone().scale(3.5, 0.9, 1.6), "#c9553f", 0, 2.25),
    part(new BoxGeometry(0.4, 1, 0.4), masonry, -0.9, 2.9, -0.3),
    part(new BoxGeometry(0.6, 1.2, 0.2), timber, 0, 0.6, 1.1),
    ...[-0.95, 0.95].map((x) => lit(new BoxGeometry(0.5, 0.55, 0.1), x, 1.05, 1.1)),
    lit(new BoxGeometry(3.1, 0.55, 0.6), 0, 1.05, 0),
  ),
  tower: new Group().add(
    part(new CylinderGeometry(0.8, 0.95, 3.4, 10), masonry, 0, 1.7),
    part(new CylinderGeometry(1, 0.85, 0.4, 10), plaster, 0, 3.4),
    part(new ConeGeometry(1.15, 1.7, 10), "#5d6cbc", 0, 4.45),
    part(new BoxGeometry(0.55, 1, 0.2), timber, 0, 0.5, 0.88),
    lit(new BoxGeometry(0.3, 0.5, 0.2), 0, 2.5, 0.78),
  ),
  lamp: new Group().add(
    part(new CylinderGeometry(0.05, 0.09, 1.6, 6), "#33223d", 0, 0.8),
    lit(new CylinderGeometry(0.2, 0.13, 0.35, 4), 0, 1.75, 0),
    part(new ConeGeometry(0.3, 0.22, 4), "#33223d", 0, 2.03),
  ),
  rock: new Group().add(part(new IcosahedronGeometry(0.6).scale(1.2, 0.7, 1), "#9892a8", 0, 0.357)),
};

import type { Piece } from "../scenario.ts";

type Point = readonly [x: number, y: number];

/** From 30° beside the z axis, since at 45° the corners of a square hide each other. */
const [cos, sin] = [Math.cos(Math.PI / 6), 0.5];
const project = (x: number, y: number, z: number): Point => [
  x * cos - z * sin,
  (x * sin + z * cos) * sin - y * cos,
];
const short = (value: number) => Number(value.toFixed(2));
const pointsOf = (points: readonly Point[]) => points.map((point) => point.map(short).join()).join(" ");

function face(points: readonly Point[], color: string, light: number): string {
  const channels = [1, 3, 5].map((at) =>
    Math.round(Math.min(255, 24 + Number.parseInt(color.slice(at, at + 2), 16) * light)),
  );
  return `<polygon points="${pointsOf(points)}" fill="rgb(${channels})"/>`;
}

function draw({ shape, color, min: [x0, y0, z0], max: [x1, y1, z1] }: Piece): string {
  const [x, z] = [(x0 + x1) / 2, (z0 + z1) / 2];
  // The angles from -30° to 150° face the viewer.
  const rim = (y: number, from: number, to: number) =>
    Array.from({ length: (to - from) / 15 + 1 }, (_, step) => {
      const angle = ((from + 15 * step) * Math.PI) / 180;
      return project(x + ((x1 - x0) / 2) * Math.cos(angle), y, z + ((z1 - z0) / 2) * Math.sin(angle));
    });
  const halves = (top: (from: number) => Point[]) =>
    face([...rim(y0, -30, 60), ...top(-30)], color, 0.62) +
    face([...rim(y0, 60, 150), ...top(60)], color, 0.8);

  if (shape === "cone")
    return face([...rim(y0, -60, 180), project(x, y1, z)], color, 0.7) + halves(() => [project(x, y1, z)]);
  if (shape === "cylinder" || shape === "capsule")
    return halves((from) => rim(y1, from, from + 90).reverse()) + face(rim(y1, 0, 360), color, 1);
  if (shape === "sphere") {
    const [middleX, middleY] = project(x, (y0 + y1) / 2, z);
    const outline = Array.from(
      { length: 24 },
      (_, step): Point => [
        middleX + 0.25 * (x1 - x0 + z1 - z0) * Math.cos((step * Math.PI) / 12),
        middleY + 0.5 * (y1 - y0) * Math.sin((step * Math.PI) / 12),
      ],
    );
    return face(outline, color, 0.85);
  }
  return [
    face([project(x1, y0, z0), project(x1, y0, z1), project(x1, y1, z1), project(x1, y1, z0)], color, 0.62),
    face([project(x0, y0, z1), project(x1, y0, z1), project(x1, y1, z1), project(x0, y1, z1)], color, 0.8),
    face([project(x0, y1, z0), project(x1, y1, z0), project(x1, y1, z1), project(x0, y1, z1)], color, 1),
  ].join("");
}

/** Where boxes overlap, as a wall and its tower do, the axis along which they are most nearly apart decides. */
function hides(front: Piece, back: Piece): boolean {
  const gap = (a: Piece, b: Piece) => Math.max(...a.min.map((low, axis) => low - (b.max[axis] ?? 0)));
  return gap(front, back) > gap(back, front) && gap(back, front) < 0;
}

function backToFront(pieces: readonly Piece[]): Piece[] {
  const [seen, order] = [new Set<Piece>(), [] as Piece[]];
  function visit(piece: Piece): void {
    if (seen.has(piece)) return;
    seen.add(piece);
    for (const other of pieces) if (!seen.has(other) && hides(piece, other)) visit(other);
    order.push(piece);
  }
  pieces.forEach(visit);
  return order;
}

const maxPieces = 1500;

/** An SVG with no perspective, seen from +x and +z. A rotated piece is drawn as its bounds. */
export function pictureOf(all: readonly Piece[]): string {
  const pieces = all.slice(0, maxPieces);
  const low = (axis: 0 | 1 | 2) =>
    Math.min(...pieces.map(({ min }) => min[axis]), pieces.length > 0 ? Number.POSITIVE_INFINITY : 0);
  const high = (axis: 0 | 1 | 2) => Math.max(...pieces.map(({ max }) => max[axis]), low(axis));
  const [x0, x1, z0, z1] = [low(0) - 2, high(0) + 2, low(2) - 2, high(2) + 2];
  const ground = [project(x0, 0, z0), project(x1, 0, z0), project(x1, 0, z1), project(x0, 0, z1)];
  const corners = [
    ...ground,
    ...pieces.flatMap(({ min, max }) => [project(min[0], max[1], min[2]), project(max[0], min[1], max[2])]),
  ];
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const box = [left, top, Math.max(...xs) - left, Math.max(...ys) - top].map(short);
  const outline = `stroke="#0003" stroke-width="${short((box[2] ?? 0) / 700)}" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" role="img" ${outline}><title>${all.length} pieces</title>${face(ground, "#8fb573", 1)}${backToFront(pieces).map(draw).join("")}</svg>`;
}

import { goal, range, rule } from "../checks.ts";
import { acts, call, type Family, type Piece } from "../scenario.ts";
import { baseOf, createSite, paints, sizeOf } from "../site.ts";

const slack = 0.3;
const touches = (a: Piece, b: Piece) =>
  a.min.every(
    (low, axis) => low <= (b.max[axis] ?? 0) + slack && (a.max[axis] ?? 0) + slack >= (b.min[axis] ?? 0),
  );

/** Those that stand on the ground or touch one that does, however remotely. */
function supported(pieces: readonly Piece[]): Set<Piece> {
  const held = new Set(pieces.filter(({ min }) => min[1] <= slack));
  for (const piece of held) for (const other of pieces) if (touches(piece, other)) held.add(other);
  return held;
}

/** Any design passes that has the parts, so they are found by probing the space and never by name. */
const castle: Family = (draw) => {
  const site = createSite();
  const [half, height, least] = [draw.int(6, 10), draw.int(3, 5), draw.by(24, 32, 48)];
  const [roof, gateSide] = [draw.pick(Object.keys(paints)), draw.pick([1, -1])];
  const corners = [-half, half].flatMap((x) => [-half, half].map((z) => [x, z] as const));
  const over = (x: number, z: number, reach = 1) =>
    site
      .pieces()
      .filter(
        ({ min, max }) =>
          min[0] <= x + reach && max[0] >= x - reach && min[2] <= z + reach && max[2] >= z - reach,
      );
  const topAt = (x: number, z: number, reach?: number) =>
    Math.max(0, ...over(x, z, reach).map(({ max }) => max[1]));
  const isSolid = (x: number, y: number, z: number, reach?: number) =>
    over(x, z, reach).some(({ min, max }) => min[1] <= y && max[1] >= y);
  const along = range(2 * half - 3).map((index) => index - half + 2);
  const sides = [-half, half].flatMap((at) => [
    along.map((x) => [x, at] as const),
    along.map((z) => [at, z] as const),
  ]);
  const wallShare = (side: (typeof sides)[number]) =>
    side.filter(([x, z]) => isSolid(x, 1, z, 0.75) && isSolid(x, height - 0.5, z, 0.75)).length / side.length;
  const hasWalls = () => sides.every((side) => wallShare(side) >= 0.5);
  const towerTop = () => Math.max(...corners.map(([x, z]) => topAt(x, z)));
  const distinct = () => new Set(site.pieces().map(({ min, max }) => `${min} ${max}`)).size;
  const hasBattlements = (side: (typeof sides)[number]) => {
    const [[x0, z0] = [0, 0], [x1, z1] = [0, 0]] = [side[0], side.at(-1)];
    const onWall = site.pieces().filter((piece) => {
      const [x, y, z] = baseOf(piece);
      return (
        y >= height - slack &&
        Math.max(...sizeOf(piece)) <= 2 &&
        x >= x0 - 1 &&
        x <= x1 + 1 &&
        z >= z0 - 1 &&
        z <= z1 + 1
      );
    });
    return (
      onWall.filter((piece) => !onWall.some((other) => other !== piece && touches(piece, other))).length >= 3
    );
  };

  const spawn = (shape: string, position: number[], scale: number[], color = "gray") =>
    call("spawn", { shape, color, position, scale });
  const walls = [
    ...[-half, half].map((x) => spawn("cube", [x, 0, 0], [1, height, 2 * half])),
    spawn("cube", [0, 0, -gateSide * half], [2 * half, height, 1]),
    ...[-1, 1].map((sign) =>
      spawn("cube", [(sign * (half + 1.5)) / 2, 0, gateSide * half], [half - 1.5, height, 1]),
    ),
    spawn("cube", [0, 2.5, gateSide * half], [3, height - 2.5, 1]),
  ];
  const towers = corners.map(([x, z]) => spawn("cylinder", [x, 0, z], [3, height + 3, 3], "silver"));
  const roofs = corners.map(([x, z]) => spawn("cone", [x, height + 3, z], [4, 3, 4], roof));
  const keep = [
    spawn("cube", [0, 0, 0], [4, height + 8, 4], "silver"),
    spawn("cone", [0, height + 8, 0], [6, 3, 6], roof),
  ];
  const merlons = sides.flatMap((side) =>
    range(9).map((index) => {
      const [[x0, z0] = [0, 0], [x1, z1] = [0, 0]] = [side[0], side.at(-1)];
      return spawn(
        "cube",
        [x0 + ((x1 - x0) * index) / 8, height, z0 + ((z1 - z0) * index) / 8],
        [0.5, 0.7, 0.5],
      );
    }),
  );

  const demands = [
    goal(`It has ${least} pieces`, "tools", () => distinct() >= least || `it has ${distinct()}`),
    ...sides.map((side, index) =>
      goal(
        `A wall stands along ${index % 2 ? "x" : "z"} = ${index < 2 ? -half : half}`,
        "space",
        () => wallShare(side) >= 0.7 || `it covers ${Math.round(100 * wallShare(side))}%`,
      ),
    ),
    goal(
      "A tower stands at each corner",
      "space",
      () => corners.every(([x, z]) => isSolid(x, 1, z) && topAt(x, z) >= height + 1.5),
      3,
    ),
    goal("The gate is open", "space", () => hasWalls() && !isSolid(0, 1, gateSide * half, 0.4), 2),
    goal(
      `Each tower has a ${roof} cone`,
      "space",
      () =>
        corners.every(([x, z]) =>
          over(x, z).some(
            ({ shape, color, min }) => shape === "cone" && color === paints[roof] && min[1] >= height,
          ),
        ),
      2,
    ),
    goal("The keep is highest", "space", () => hasWalls() && isSolid(0, 1, 0) && topAt(0, 0) > towerTop(), 2),
    goal("Each wall has battlements", "space", () => sides.every(hasBattlements), 2),
    goal(
      "The gate has a lintel",
      "space",
      () =>
        hasWalls() &&
        !isSolid(0, 1, gateSide * half, 0.4) &&
        topAt(0, gateSide * half, 0.4) >= height - slack,
      2,
    ),
  ];
  const more = `Put a ${roof} cone on each tower, and at the centre a keep that is higher than they are.`;
  return {
    agent: { ...site.builder, maxTokens: 4096 },
    play: [
      `Build a castle of your own design, of ${least} pieces or more. Its four walls are ${height} m high, and run along x = ${-half}, x = ${half}, z = ${-half} and z = ${half}. A tower at least 2 m higher stands at each corner. Leave a gate 2 or 3 m wide at [0, 0, ${gateSide * half}], and a yard to walk in. Nothing may float. ${draw.by("", more, `${more} Bridge the gate with a lintel, and set three or more small, separate battlements on each wall.`)}`.trim(),
    ],
    checkpoints: [
      ...demands.slice(0, draw.by(7, 9, 11)),
      rule("Nothing floats", "space", () => {
        const pieces = site.pieces();
        const floating = pieces.length - supported(pieces).size;
        return floating === 0 || `${floating} of ${pieces.length} pieces do`;
      }),
      rule(
        "There is a yard",
        "space",
        () => {
          const spots = along.flatMap((x) => along.map((z) => isSolid(x, 1, z, 0)));
          return spots.filter(Boolean).length <= 0.75 * spots.length;
        },
        2,
      ),
    ],
    solution: acts(...walls, ...towers, ...roofs, ...keep, ...merlons),
    nearMisses: {
      "no towers": acts(...walls, ...keep, ...merlons),
      "a solid block": acts(spawn("cube", [0, 0, 0], [2 * half, height + 3, 2 * half])),
      "a heap of cubes": acts(call("spawn", { shape: "cube", count: 10, rows: 6, layout: "grid" })),
    },
    pieces: site.pieces,
  };
};

export const castles: Record<string, Family> = { castle };

import { equals, every, goal, range, rule } from "../checks.ts";
import { acts, call, type Family, type Finding, type Piece } from "../scenario.ts";
import { baseOf, createSite, isNear, paints, sizeOf } from "../site.ts";
import { firstOf, numbers } from "../words.ts";

const shapes = ["cube", "sphere", "cylinder", "cone"];
const colors = Object.keys(paints);

function stands(
  pieces: readonly Piece[],
  color: string,
  shape: string,
  position: number[],
  size = [1, 1, 1],
): Finding {
  const alike = pieces.filter((piece) => piece.color === paints[color] && piece.shape === shape);
  const fits = alike.some((piece) => isNear(baseOf(piece), position) && isNear(sizeOf(piece), size));
  return (
    fits ||
    (alike[0]
      ? `it is at ${JSON.stringify(baseOf(alike[0]))}, of size ${JSON.stringify(sizeOf(alike[0]))}`
      : "there is none")
  );
}

const place: Family = (draw) => {
  const site = createSite();
  const origin = [draw.int(-9, 9), 0, draw.int(-9, 9)];
  const things: { color: string; shape: string; position: number[]; words: string }[] = [];
  for (const color of draw.some(colors, draw.by(2, 3, 6))) {
    const [shape, last, far] = [draw.pick(shapes), things.at(-1), draw.int(2, 9)];
    const [x = 0, y = 0, z = 0] = last?.position ?? origin;
    const ways: [string, number[]][] = [
      [`at [${x + far}, 0, ${z}]`, [x + far, 0, z]],
      [`${far} m from the ${last?.color} one along +z`, [x, y, z + far]],
      [`on top of the ${last?.color} one`, [x, y + 1, z]],
      [`on the ground, at the ${last?.color} one's z and at its x less ${far}`, [x - far, 0, z]],
    ];
    const [where, position] = ways[last ? draw.by(0, things.length, 1 + ((things.length - 1) % 3)) : 0] as [
      string,
      number[],
    ];
    things.push({ color, shape, position, words: `Put a ${color} ${shape} ${where}.` });
  }
  const spawns = things.map(({ shape, color, position }) => call("spawn", { shape, color, position }));
  return {
    agent: site.builder,
    play: [things.map(({ words }) => words).join(" ")],
    checkpoints: [
      ...things.flatMap(({ color, shape, position }) => [
        goal(`There is a ${color} ${shape}`, "tools", () =>
          site.pieces().some((piece) => piece.shape === shape && piece.color === paints[color]),
        ),
        goal(
          `The ${color} ${shape} is at ${JSON.stringify(position)}`,
          "space",
          () => stands(site.pieces(), color, shape, position),
          2,
        ),
      ]),
      site.atMost(things.length),
    ],
    solution: acts(...spawns),
    nearMisses: {
      "one is missing": acts(...spawns.slice(0, -1)),
      "one too many": acts(...spawns, call("spawn", { shape: "cube" })),
    },
    pieces: site.pieces,
  };
};

const stairs: Family = (draw) => {
  const site = createSite();
  const [[first, second], count, x, z] = [
    firstOf(draw.shuffle(colors)),
    draw.by(draw.int(2, 3), draw.int(4, 6), 2 * draw.int(3, 5) + 1),
    draw.int(-6, 6),
    draw.int(-6, 6),
  ];
  const steps = range(count).map((index) => ({
    color: draw.by(first, first, index % 2 ? second : first),
    position: draw.by([x, index, z], [x + index, 0, z], [x + 2 * index, 0, z]),
    scale: draw.by([1, 1, 1], [1, index + 1, 1], [2, 0.5 * (1 + Math.min(index, count - 1 - index)), 3]),
  }));
  const start = `The first is at [${x}, 0, ${z}].`;
  const spawns = steps.map((step) => call("spawn", { shape: "cube", ...step }));
  return {
    agent: site.builder,
    play: [
      draw.by(
        `Stack ${count} ${first} cubes, each on the one before. ${start}`,
        `Build stairs of ${count} ${first} cubes that stand on the ground and touch along +x. Each is scaled 1 m taller than the one before. ${start} It is 1 m tall.`,
        `Build a stile of ${count} cubes that stand on the ground and touch along +x, each scaled to 2 m in x and 3 m in z. They rise by half a metre each to the middle one, and then fall in the same way. They are ${first} and ${second} in turn. ${start} It is ${first} and half a metre tall.`,
      ),
    ],
    checkpoints: [
      goal(`There are ${count} cubes`, "tools", () =>
        equals(site.pieces().filter(({ shape }) => shape === "cube").length, count),
      ),
      ...steps.map(({ color, position, scale }, index) =>
        goal(`Cube ${index + 1} is right`, "space", () =>
          stands(site.pieces(), color, "cube", position, scale),
        ),
      ),
      site.atMost(count),
    ],
    solution: acts(...spawns),
    nearMisses: { "the last is missing": acts(...spawns.slice(0, -1)) },
    pieces: site.pieces,
  };
};

const rearrange: Family = (draw) => {
  const names = draw.some(
    ["crate", "barrel", "pillar", "statue", "anvil", "chest", "well"],
    draw.by(3, 5, 7),
  );
  const places = numbers(draw, names.length, 1, 14).sort((a, b) => a - b);
  const things = names.map((name, index) => ({
    name,
    shape: draw.pick(shapes),
    position: [2 * (places[index] ?? 0), 0, 2 * draw.int(-4, 4)] as [number, number, number],
  }));
  const [nearest, next, third] = firstOf(things);
  const [farthest, color] = [things.at(-1) ?? third, draw.pick(colors)];
  const site = createSite(draw.shuffle(things));
  const object = (name: string) => site.scene.snapshot().find((each) => each.name === name);
  const before = new Map(names.map((name) => [name, object(name)]));
  const middle = [
    (nearest.position[0] + third.position[0]) / 2,
    0,
    (nearest.position[2] + third.position[2]) / 2,
  ];
  const moves = draw.by(
    [],
    [{ thing: next, position: [next.position[0], 0, next.position[2] + 5] }],
    [{ thing: next, position: middle.map((value, axis) => value + (axis === 1 ? 3 : 0)) }],
  );
  const changes = [
    call("paint", { object: nearest.name, color }),
    call("destroy", { object: farthest.name }),
    ...moves.map(({ thing, position }) => call("move", { object: thing.name, position })),
  ];
  const untouched = things.filter((thing) => ![nearest, farthest, moves[0]?.thing].includes(thing));
  return {
    agent: site.builder,
    play: [
      draw.by(
        `Paint the ${nearest.name} ${color}, and destroy the ${farthest.name}.`,
        `Paint the ${nearest.name} ${color}, destroy the thing with the largest x, and move the ${next.name} 5 m along +z.`,
        `Paint the thing with the smallest x ${color}, and destroy the one with the largest. Then put the ${next.name} 3 m above the point halfway between the painted thing and the ${third.name}.`,
      ),
    ],
    checkpoints: [
      goal(`The ${nearest.name} is ${color}`, "tools", () =>
        equals(object(nearest.name)?.color, paints[color]),
      ),
      goal(`The ${farthest.name} is gone`, draw.by("tools", "space", "space"), () => !object(farthest.name)),
      ...moves.map(({ thing, position }) =>
        goal(`The ${thing.name} has moved`, "space", () => equals(object(thing.name)?.position, position)),
      ),
      rule("Nothing else has changed", "instructions", () =>
        every([
          equals(site.scene.snapshot().filter(({ name }) => !before.has(name)).length, 0),
          ...untouched.map(({ name }) => equals(object(name), before.get(name))),
        ]),
      ),
    ],
    solution: acts(...changes),
    nearMisses: {
      "destroys another too": acts(...changes, call("destroy", { object: untouched[0]?.name ?? "" })),
    },
    pieces: site.pieces,
  };
};

export const building: Record<string, Family> = { place, stairs, rearrange };

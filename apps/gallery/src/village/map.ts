// Where everything stands. A unit is about a pixel, y grows southward, and a thing's place is its foot.

export type Point = { x: number; y: number };

export const size = { width: 1760, height: 1240 } as const;
export const square: Point = { x: 850, y: 690 };
export const cliffFoot = 190;
export const bridgeY = 740;
export const riverHalfWidth = 52;
export const riverAt = (y: number): number => 1440 + Math.sin(y / 150 + 1.2) * 26;
export const field = { x: 250, y: 930, width: 290, height: 160 } as const;

/** Dirt roads, as SVG paths. */
export const roads: string =
  "M850 690Q1150 750 1440 740T1630 620M850 690Q620 640 400 690T250 660M560 660Q400 560 430 400T360 200" +
  "M850 690Q800 900 860 1040T840 1260M830 940Q700 930 570 990M1230 735Q1270 680 1270 600M850 690 960 520M850 690 660 560";

export interface House extends Point {
  width: number;
  /** The height of its front wall. */
  height: number;
  roof: string;
  sign?: "mug" | "loaf" | "anvil";
}

export const houses: House[] = [
  { x: 620, y: 540, width: 210, height: 84, roof: "#5d6c9c", sign: "anvil" },
  { x: 965, y: 510, width: 270, height: 126, roof: "#c9553f", sign: "mug" },
  { x: 270, y: 640, width: 180, height: 80, roof: "#d9a34e", sign: "loaf" },
  { x: 1290, y: 590, width: 170, height: 104, roof: "#3f8f8c" },
  { x: 660, y: 1150, width: 160, height: 76, roof: "#b8604c" },
  { x: 1200, y: 1160, width: 180, height: 76, roof: "#8363a8" },
];

export const places: Record<
  "hearth" | "anvil" | "campfire" | "mine" | "shrine" | "wheel" | "strawMan",
  Point
> = {
  hearth: { x: 566, y: 540 },
  strawMan: { x: 540, y: 616 },
  anvil: { x: 650, y: 618 },
  campfire: { x: 1030, y: 890 },
  mine: { x: 360, y: cliffFoot },
  shrine: { x: 1630, y: 590 },
  wheel: { x: 1402, y: 596 },
};

/** Each kind of prop, with the radius that a walker keeps from it. */
const radii = {
  well: 42,
  anvil: 22,
  stall: 52,
  lamp: 9,
  barrel: 16,
  crate: 18,
  log: 26,
  stones: 26,
  hay: 26,
  cart: 30,
  shrine: 44,
  scarecrow: 10,
  fence: 20,
  rock: 20,
  bush: 14,
  oak: 14,
  pine: 14,
} as const;

export interface Prop extends Point {
  kind: keyof typeof radii;
  /** From 0 to 1. It varies the colour and the size. */
  variant: number;
}

/** The same numbers from 0 to 1 for the same seed, so that the village always looks the same. */
export function seeded(seed: number): () => number {
  let state = Math.floor(seed * 7919) + 104_729;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Where each prop stands, as `x y variant`. */
const placed: Partial<Record<Prop["kind"], string>> = {
  well: "850 690",
  anvil: "650 618",
  stall: "1130 680 .2, 590 800 .8",
  lamp: "704 730, 985 720, 770 860, 1350 706, 1535 790, 492 300, 420 730, 915 1050, 1300 1000",
  barrel: "1122 520, 1146 530, 742 548, 1196 690, 378 648, 1188 600",
  crate: "496 556, 1062 676, 524 806, 1366 990, 806 518",
  log: "1100 872, 975 935",
  stones: "1030 890",
  hay: "200 960, 178 1000",
  cart: "450 226",
  shrine: "1630 590",
  scarecrow: "400 1010, 540 616",
  fence: "270 918, 310 918, 350 918, 390 918, 430 918, 470 918, 510 918",
  rock: "270 230 .9, 530 250 .4, 1350 850 .3, 1545 660 .6, 740 905 .1, 1330 330 .7",
  bush: "832 528 .9, 700 880 .2, 500 850 .9, 1225 610 .7, 165 660 .8, 1190 810 .1, 935 850 .75, 470 500 .3, 1570 560 .9",
  oak: "780 430 .95, 1180 470 .1, 330 830 .7, 1250 900 .9, 1590 920 .2, 690 990 .3, 990 1110 .6, 320 440 .2, 1690 540 .8",
  pine: "525 410 .6, 590 340 .3, 690 310 .8, 1270 350 .5, 880 280 .2, 1060 270 .7, 1170 290 .1, 1560 420 .9, 225 400 .5",
};

function edgeOfTheWood(): Prop[] {
  const random = seeded(4);
  const trees: Prop[] = [];
  for (let tries = 0; tries < 1500; tries++) {
    const tree = { x: random() * size.width, y: 220 + random() * (size.height - 160), variant: random() };
    const isAtEdge = tree.x < 120 || tree.x > size.width - 60 || tree.y > size.height - 10;
    const isOnBank = tree.x > 1540 && (tree.y < 400 || tree.y > 980);
    const isInTheWay = Math.abs(tree.x - riverAt(tree.y)) < 90 || Math.abs(tree.x - 840) < 80;
    if ((isAtEdge || isOnBank) && !isInTheWay && trees.every((other) => distance(other, tree) > 62))
      trees.push({ ...tree, kind: random() < 0.6 ? "pine" : "oak" });
  }
  return trees;
}

export const props: Prop[] = [
  ...Object.entries(placed).flatMap(([kind, list]) =>
    list.split(", ").map((entry) => {
      const [x = 0, y = 0, variant = 0] = entry.split(" ").map(Number);
      return { kind: kind as Prop["kind"], x, y, variant };
    }),
  ),
  ...edgeOfTheWood(),
];

export function isWalkable({ x, y }: Point): boolean {
  if (x < 110 || x > size.width - 60 || y < cliffFoot + 16 || y > size.height - 60) return false;
  if (Math.abs(x - riverAt(y)) < riverHalfWidth + 12 && Math.abs(y - bridgeY) > 26) return false;
  const isInside = (house: House) =>
    Math.abs(x - house.x) < house.width / 2 + 10 && y < house.y + 10 && y > house.y - 130;
  const touches = (prop: Prop) => Math.hypot(x - prop.x, (y - prop.y + 4) * 1.6) < radii[prop.kind];
  return !houses.some(isInside) && !props.some(touches);
}

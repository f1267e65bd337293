import { find } from "../shell/element.ts";
import { showHeader } from "../shell/header.ts";
import { createPainter } from "../village/art/painter.ts";
import { cast, traveller } from "../village/cast.ts";

showHeader();

// The village's card is the village itself, held still, so that the page costs nothing while it is open.
const canvas = find("canvas", HTMLCanvasElement);
const painter = createPainter(canvas);
const figures = [
  ...cast.map(({ home, rests, look }) => ({ ...home, facing: rests, look, working: true })),
  { x: 756, y: 624, facing: -1, look: { ...traveller, holds: "flameSword" } } as const,
];
new ResizeObserver(() => {
  painter.paint({ time: 1.45, focus: { x: canvas.clientWidth > 600 ? 820 : 690, y: 530 }, figures });
}).observe(canvas);

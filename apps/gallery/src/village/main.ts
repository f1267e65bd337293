import { element, find } from "../shell/element.ts";
import { openFrame } from "../shell/frame.ts";
import { createPainter } from "./art/painter.ts";
import { square } from "./map.ts";

const { ai, prepare } = await openFrame();
const agent = ai.agent({ id: "Brynn", instructions: "You are Brynn, the gruff blacksmith of Emberfall." });
find(".side", HTMLElement).append(element("coreai-chat", { agent }));
const look = {
  skin: "#e8b088",
  hair: "#b8482c",
  coat: "#7c8cc8",
  apron: "#6a4034",
  holds: "hammer",
} as const;
createPainter(find("canvas", HTMLCanvasElement)).paint({
  time: 0,
  focus: { x: square.x, y: 600 },
  figures: [{ x: 640, y: 604, facing: -1, look }],
});
await prepare();

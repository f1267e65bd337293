// From a player's line to the first sound, on a real model and the local voice. From the repository's root:
// node --conditions=@coreai/source packages/voice/bench/first-audio.ts [model]
import { llamaCpp } from "@coreai/backend-llamacpp";
import { createRuntime } from "@coreai/core";
import { createVoice } from "@coreai/voice";
import { piper, speakers } from "@coreai/voice/node";

const lines = [
  "Good morning!",
  "Who are you?",
  "Is the east road safe?",
  "Thank you, that is a great help.",
  "Where can I find a bed for the night?",
  "Your work looks shoddy to me.",
  "My brother died in the mine last winter.",
  "Can you mend a broken shield?",
  "I must be off. Farewell.",
];

const ai = createRuntime({
  backend: llamaCpp({ model: process.argv[2] ?? "smollm2-1.7b" }),
  lore: "Emberfall is a mining town. Goblins have raided the east road since spring.",
});
const brynn = ai.agent({ id: "brynn", instructions: "You are Brynn, a gruff blacksmith.", maxSentences: 2 });
const speech = piper();
await Promise.all([ai.prepare(), speech.prepare()]);

let times: Record<string, number> = {};
let start = 0;
let soundEnds = 0;
const gaps: number[] = [];
const cues: string[] = [];
const note = (name: string) => {
  times[name] ??= Math.round(performance.now() - start);
};

const voice = createVoice(brynn, {
  speech,
  output: speakers({ device: "none" }),
  expressions: ["glad", "angry", "sad"],
  gestures: ["nod", "shake head", "wave", "shrug"],
  onCue(cue) {
    if (cue.type !== "sentence") return void cues.push(cue.name);
    if ("audio" in times) gaps.push(Math.round(performance.now() - soundEnds));
    soundEnds = performance.now() + cue.envelope.length * 20;
    note("audio");
  },
});

const rows: Record<string, number>[] = [];
for (const line of lines) {
  times = {};
  start = performance.now();
  const { heard } = await voice.speak(brynn.stream(line), { onEvent: ({ type }) => note(type) });
  rows.push({ ...times, "sentence to audio": Number(times.audio) - Number(times.sentence) });
  console.log(`${line}\n  ${heard} [${cues.splice(0)}] ${JSON.stringify(times)}`);
}
await ai.dispose();

function report(name: string, values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  console.log(`${name}: median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}
for (const name of ["text", "sentence", "audio", "sentence to audio", "finish"])
  report(
    name,
    rows.map((row) => Number(row[name])),
  );
report(`${gaps.length} gaps between sentences`, gaps);

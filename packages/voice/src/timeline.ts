import type { Clip, Mark, Sound, Utterance } from "./speech.ts";
import { beatsOf, isVowel, type Viseme } from "./visemes.ts";

/** All that a mouth does during one sentence. It is plain JSON. */
export interface Timeline {
  marks: readonly Mark[];
  /** From 0 to 1, which is the sentence's loudest, for each 20 ms. */
  envelope: readonly number[];
}

export interface Mouth {
  viseme: Viseme;
  /** From 0 to 1. */
  loudness: number;
}

const framesPerSecond = 50;
/** Below this share of the peak, a frame is a pause. */
const pause = 0.04;

export function rootMeanSquare(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / (samples.length || 1));
}

export function timelineOf(text: string, spoken: Clip | Utterance): Timeline {
  if ("play" in spoken) return { marks: spoken.marks, envelope: guessEnvelope(spoken.marks) };
  const envelope = envelopeOf(spoken);
  return { marks: spoken.marks ?? guessMarks(text, envelope), envelope };
}

export function momentOf({ marks, envelope }: Timeline, seconds: number): Mouth & { said: number } {
  const { viseme = "sil", said = 0 } = marks.findLast(({ at }) => at <= seconds) ?? {};
  return { viseme, said, loudness: envelope[Math.floor(seconds * framesPerSecond)] ?? 0 };
}

function envelopeOf({ samples, sampleRate }: Sound): number[] {
  const size = sampleRate / framesPerSecond;
  const levels = Array.from({ length: Math.ceil(samples.length / size) }, (_, frame) =>
    rootMeanSquare(samples.subarray(frame * size, (frame + 1) * size)),
  );
  // The floor keeps a clip of mere hiss from counting as loud.
  const peak = levels.reduce((most, level) => Math.max(most, level), 0.01);
  return levels.map((level) => Math.round((level / peak) * 100) / 100);
}

/** Spreads the text's sounds over the frames that are not pauses. */
function guessMarks(text: string, envelope: readonly number[]): Mark[] {
  const beats = beatsOf(text);
  const voiced = envelope.filter((level) => level >= pause).length;
  const marks: Mark[] = [];
  let passed = 0;
  for (const [frame, level] of [...envelope, 0].entries()) {
    const beat = beats[Math.floor((passed * beats.length) / voiced)];
    const viseme = (level >= pause && beat?.viseme) || "sil";
    const said = beat?.said ?? text.length;
    const last = marks.at(-1);
    if (last?.viseme !== viseme || last.said !== said)
      marks.push({ at: frame / framesPerSecond, viseme, said });
    if (level >= pause) passed++;
  }
  return marks;
}

function guessEnvelope(marks: readonly Mark[]): number[] {
  return Array.from({ length: (marks.at(-1)?.at ?? 0) * framesPerSecond }, (_, frame) => {
    const { viseme } = momentOf({ marks, envelope: [] }, frame / framesPerSecond);
    return viseme === "sil" ? 0 : isVowel(viseme) ? 0.8 : 0.3;
  });
}

import { readFile } from "node:fs/promises";
import type { Clip, Mark } from "../speech.ts";
import { visemeOf } from "../visemes.ts";
import { loadPhonemizer, type Phoneme } from "./phonemes.ts";

export interface PiperSettings {
  /** Defaults to 1. */
  speed: number;
  /** For a voice with several: a number, or a name from its `.onnx.json`. */
  speaker: number | string;
  /** Defaults to 1, which leaves the other cores to the language model. */
  threads: number;
}

/** A voice's `.onnx.json`. */
interface Config {
  audio: { sample_rate: number };
  espeak: { voice: string };
  inference: { noise_scale: number; length_scale: number; noise_w: number };
  phoneme_type?: string;
  phoneme_id_map: Record<string, number[]>;
  num_speakers: number;
  speaker_id_map: Record<string, number>;
}

/** The tensor in which the model decides how many frames each of its inputs lasts. */
const durations = "/Ceil_output_0";
const breathSeconds = 0.15;

export async function loadModel(
  path: string,
  settings: PiperSettings,
): Promise<(text: string) => Promise<Clip>> {
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  const config: Config = JSON.parse((await readFile(`${path}.json`, "utf8")).trim());
  const { audio, inference, phoneme_id_map: idsOf, phoneme_type = "espeak", num_speakers } = config;
  if (!idsOf || phoneme_type !== "espeak") throw new Error("It is not a Piper voice with eSpeak phonemes.");
  const speaker =
    typeof settings.speaker === "string" ? config.speaker_id_map[settings.speaker] : settings.speaker;
  if (speaker === undefined || !Number.isInteger(speaker) || speaker < 0 || speaker >= num_speakers)
    throw new Error(`It has no speaker ${settings.speaker}. Its speakers are 0 to ${num_speakers - 1}.`);

  const phonemize = await loadPhonemizer(config.espeak.voice);
  const session = await InferenceSession.create(withDurations(await readFile(path)), {
    intraOpNumThreads: settings.threads,
    logSeverityLevel: 3,
  });
  const scales = [inference.noise_scale, inference.length_scale / settings.speed, inference.noise_w];

  return async (text) => {
    const phonemes = [{ sign: "^", said: 0 }, ...phonemize(text), { sign: "$", said: text.length }];
    // A pad stands between each two signs, and its sound is that of the second.
    const inputs = phonemes.flatMap((phoneme) => {
      const own = idsOf[phoneme.sign];
      const ids = own ? [...(phoneme.sign === "^" ? [] : (idsOf._ ?? [])), ...own] : [];
      return ids.map((id) => ({ id, phoneme }));
    });
    const ids = inputs.map(({ id }) => id);
    const outputs = await session.run({
      input: new Tensor("int64", ids, [1, ids.length]),
      input_lengths: new Tensor("int64", [ids.length]),
      scales: new Tensor("float32", scales),
      ...(num_speakers > 1 && { sid: new Tensor("int64", [speaker]) }),
    });

    const wave = outputs.output?.data as Float32Array;
    const frames = outputs[durations]?.data as Float32Array | undefined;
    const sampleRate = audio.sample_rate;
    const gain = 0.9 / wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0.1);
    const samples = new Float32Array(wave.length + Math.round(breathSeconds * sampleRate));
    samples.set(wave.map((sample) => sample * gain));
    return { samples, sampleRate, marks: frames && marksOf(inputs, frames, wave.length / sampleRate) };
  };
}

/**
 * Makes the durations an output. Protocol buffers merge when they are joined, so this appends a model
 * whose `graph` (field 7) has only an `output` (12) with that `name` (1).
 */
function withDurations(model: Buffer): Buffer {
  if (!model.includes(durations)) return model;
  const field = (number: number, bytes: Buffer) =>
    Buffer.concat([Buffer.of(number * 8 + 2, bytes.length), bytes]);
  return Buffer.concat([model, field(7, field(12, field(1, Buffer.from(durations))))]);
}

const shapeOf = ({ sign }: Phoneme) => (/[$^,.;:!?]/.test(sign) ? "sil" : visemeOf(sign));

function marksOf(inputs: readonly { phoneme: Phoneme }[], frames: Float32Array, seconds: number): Mark[] {
  const frameSeconds = seconds / frames.reduce((sum, count) => sum + count, 0);
  const marks: Mark[] = [];
  let at = 0;
  for (const [index, { phoneme }] of inputs.entries()) {
    const { sign, said } = phoneme;
    const last = marks.at(-1);
    // During a mark of stress, or a space that follows no stop, the next sound has begun.
    const leadsOn = /[ˈˌ]/.test(sign) || (sign === " " && last?.viseme !== "sil");
    const next = leadsOn ? inputs.slice(index).find((input) => shapeOf(input.phoneme))?.phoneme : undefined;
    const viseme = shapeOf(next ?? phoneme) ?? last?.viseme ?? "sil";
    if (viseme !== last?.viseme || said !== last.said) marks.push({ at, viseme, said });
    at += (frames[index] ?? 0) * frameSeconds;
  }
  return marks;
}

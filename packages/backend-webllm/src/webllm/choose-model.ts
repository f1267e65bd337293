import { CoreAIError } from "@coreai/core";
import { type ModelRecord, prebuiltAppConfig } from "@mlc-ai/web-llm";
import type { Gpu } from "./gpu.ts";

/** Many records leave this out of their `required_features`, and would fail only after the download. */
const needsHalfFloats = ({ model_id, required_features }: ModelRecord) =>
  required_features?.includes("shader-f16") || /q\df16/.test(model_id);

const shortNameOf = ({ model_id }: ModelRecord) =>
  model_id.toLowerCase().replace(/(-instruct|-it)?-q\df\d+(_\d)?-mlc$/, "");

/** The record of a model, in a build that this GPU can run. Throws `model` with the reason where there is none. */
export function chooseModel(model: string | ModelRecord, gpu: Gpu): ModelRecord {
  const builds = typeof model === "string" ? buildsOf(model) : [model];
  const record = builds.find((each) => gpu.hasHalfFloats || !needsHalfFloats(each));
  const {
    model_id: id,
    vram_required_MB = 0,
    buffer_size_required_bytes = 0,
  } = record ?? (builds[0] as ModelRecord);
  if (!record)
    throw new CoreAIError("model", `${id} needs shader-f16, which this GPU lacks. Use a q4f32_1 build.`);
  if (vram_required_MB * 2 ** 20 > gpu.memoryBytes || buffer_size_required_bytes > gpu.maxBufferBytes) {
    const needs = vram_required_MB ? `, which needs ${(vram_required_MB / 1024).toFixed(1)} GB` : "";
    throw new CoreAIError(
      "model",
      `This device has too little memory for ${id}${needs}. Use a smaller model.`,
    );
  }
  return record;
}

/** The smallest first. */
function buildsOf(name: string): ModelRecord[] {
  const prebuilt: ModelRecord[] = prebuiltAppConfig.model_list;
  const builds = prebuilt.filter((record) =>
    [record.model_id.toLowerCase(), shortNameOf(record)].includes(name.toLowerCase()),
  );
  if (builds.length === 0) {
    const message = `WebLLM has no model "${name}". Use qwen3.5-0.8b, qwen3.5-2b, qwen3.5-4b, or an id from its prebuiltAppConfig.`;
    throw new CoreAIError("model", message);
  }
  return builds.toSorted((a, b) => (a.vram_required_MB ?? 0) - (b.vram_required_MB ?? 0));
}

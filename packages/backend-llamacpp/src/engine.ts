import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { CoreAIError, type OpenOptions } from "@coreai/core";
import { createDialect, type Dialect, type Prompt } from "@coreai/dialects";
import { cacheFolder, resolveModel } from "@coreai/models";
import type { Llama } from "node-llama-cpp";
import { Lane } from "./lane.ts";
import type { LlamaCppOptions } from "./options.ts";
import { StateCache } from "./state-cache.ts";
import { Vocabulary } from "./vocabulary.ts";

/** A loaded model, and all that goes with it. */
export interface Engine {
  name: string;
  contextTokens: number;
  dialect: Dialect;
  vocabulary: Vocabulary;
  states: StateCache;
  lanes: Record<Prompt["lane"], Lane>;
  dispose(): Promise<void>;
}

export async function loadEngine(
  options: LlamaCppOptions,
  { signal, onProgress }: OpenOptions,
): Promise<Engine> {
  const { cache = cacheFolder() } = options;
  const { name, path } = await resolveModel(options.model, { cache, signal, onProgress });
  const complaints: string[] = [];
  let llama: Llama | undefined;
  try {
    // Importing it takes a third of a second, which a game should not pay at start-up.
    const { getLlama, LlamaLogLevel } = await import("node-llama-cpp");
    llama = await getLlama({
      gpu: options.gpu === false ? false : "auto",
      // Left to itself it may download and compile llama.cpp on a player's machine.
      build: "never",
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger: (_, message) => complaints.length < 2 && complaints.push(message.trim()),
    });
    // Its own default is at least four threads, which on two cores is a hundred times slower.
    const threads = options.threads ?? Math.min(llama.cpuMathCores, availableParallelism());
    llama.maxThreads = threads;

    const model = await llama.loadModel({
      modelPath: path,
      loadSignal: signal,
      // Without the full cache, a sliding-window model such as Gemma cannot rewind by even one token.
      defaultContextSwaFullCache: true,
      gpuLayers: { fitContext: { contextSize: options.contextTokens ?? 8192 } },
      onLoadProgress: (done) => onProgress?.({ stage: "load", name, done, total: 1 }),
    });
    const template = model.fileInfo.metadata.tokenizer.chat_template;
    if (!template)
      throw new CoreAIError("model", `${name} has no chat template. Use an instruct or chat model.`);
    const vocabulary = new Vocabulary(model);
    const dialect = createDialect({
      template,
      bosToken: model.tokens.bosString ?? "",
      eosToken: model.tokens.eosString ?? "",
      controlTokens: vocabulary.markers,
      compact: options.dialect === "compact",
    });

    const sequences = dialect.lanes.length;
    const contextSize = options.contextTokens ?? Math.min(model.trainContextSize, 8192 / sequences);
    const context = await model.createContext({ contextSize, sequences, threads, createSignal: signal });
    const chunk = llama.gpu ? 512 : 32;
    const newLane = () => new Lane(context.getSequence({ checkpoints: { max: 6, interval: false } }), chunk);
    const speak = newLane();

    const { size, mtimeMs } = await stat(path);
    const { llamaCppRelease, gpu } = llama;
    const setup = [
      path,
      size,
      mtimeMs,
      llamaCppRelease,
      gpu,
      model.gpuLayers,
      context.contextSize,
      sequences,
    ];
    return {
      name,
      contextTokens: context.contextSize,
      dialect,
      vocabulary,
      states: new StateCache(join(cache, "states"), JSON.stringify(setup)),
      lanes: { speak, decide: sequences > 1 ? newLane() : speak },
      dispose: () => model.llama.dispose(),
    };
  } catch (cause) {
    await llama?.dispose();
    if (signal.aborted) throw new CoreAIError("cancelled", "Loading the model was stopped.", { cause });
    if (cause instanceof CoreAIError) throw cause;
    const reason = (complaints[0] ?? (cause as Error).message).replace(/\.$/, "");
    const advice = "If the file is damaged, download it again. If memory is short, use a smaller model.";
    throw new CoreAIError("model", `llama.cpp could not load ${name}: ${reason}. ${advice}`, { cause });
  }
}

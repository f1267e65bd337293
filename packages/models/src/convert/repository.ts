import { type FileHandle, mkdir, open, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { CoreAIError } from "@coreai/core";
import { GGUFValueType } from "@huggingface/gguf";
import type { Transfer } from "../download.ts";
import type { Repository } from "../hub.ts";
import { ggufTensorName, interleaveHead, type LlamaConfig, llamaMetadata, type Metadata } from "./llama.ts";
import { blockSize, encodings } from "./quantize.ts";
import { readTensors, type StoredTensor } from "./safetensors.ts";
import { type PlannedTensor, writeGguf } from "./write-gguf.ts";

const fileTypes = { Q4_0: 2, Q8_0: 7 };
type Quantisation = keyof typeof fileTypes;
/** About a billion weights at 16 bits. Smaller models lose too much at 4 bits. */
const fourBitsFromBytes = 2e9;
/** Small enough that converting one does not hold up a frame. */
const sliceWeights = 1 << 18;

/** Downloads a Llama's safetensors, writes them as a GGUF, and deletes them. Returns the file's name. */
export async function convertRepository(
  repository: Repository,
  folder: string,
  pick: string | undefined,
  { signal, onProgress }: Transfer,
): Promise<string[]> {
  const sources = join(folder, "source");
  const shards = repository.files.filter(({ path }) => /^model(-\d+-of-\d+)?\.safetensors$/.test(path));
  const handles: FileHandle[] = [];
  try {
    if (shards.length === 0) throw new Error("it has no safetensors either");
    const size = shards.reduce((sum, shard) => sum + shard.size, 0);
    const quantisation = (pick ?? (size >= fourBitsFromBytes ? "Q4_0" : "Q8_0")) as Quantisation;
    if (!Object.hasOwn(fileTypes, quantisation))
      throw new Error(`the converter writes Q4_0 and Q8_0, not ${pick}`);

    await mkdir(sources, { recursive: true });
    // The small files first, so that a model we cannot convert costs no long download.
    const metadata = await readMetadata(repository, sources);
    metadata["general.file_type"] = { type: GGUFValueType.UINT32, value: fileTypes[quantisation] };
    for (const shard of shards)
      handles.push(await open(join(sources, await repository.download(shard, sources))));

    const headRows = metadata["llama.attention.key_length"]?.value as number;
    const stored = (await Promise.all(handles.map(readTensors))).flat();
    const tensors = stored
      .filter(({ name }) => !name.endsWith("inv_freq"))
      .map((each) => plan(each, quantisation, headRows));
    const name = `${repository.name.split("/")[1]}-${quantisation}.gguf`;
    await writeGguf(join(folder, name), metadata, tensors, (done, total) => {
      signal?.throwIfAborted();
      onProgress?.({ stage: "convert", name, done, total });
    });
    for (const handle of handles) await handle.close();
    await rm(sources, { recursive: true });
    return [name];
  } catch (cause) {
    // An error with a code is the network's, the disk's or the caller's, not the model's.
    if (signal?.aborted || (cause as { code?: unknown }).code) throw cause;
    const message = `${repository.name} has no GGUF file, and cannot be converted: ${(cause as Error).message}. Use a GGUF repository of it.`;
    throw new CoreAIError("model", message, { cause });
  } finally {
    for (const handle of handles) await handle.close();
  }
}

async function readMetadata(repository: Repository, folder: string): Promise<Metadata> {
  async function text(name: string): Promise<string> {
    const file = repository.files.find(({ path }) => path === name);
    if (!file) throw new Error(`it has no ${name}`);
    return readFile(join(folder, await repository.download(file, folder)), "utf8");
  }

  const config: LlamaConfig = JSON.parse(await text("config.json"));
  if (config.model_type !== "llama")
    throw new Error(`it is a ${config.model_type}, and only Llamas are converted`);
  const template =
    JSON.parse(await text("tokenizer_config.json")).chat_template ?? (await text("chat_template.jinja"));
  return llamaMetadata(repository.name, config, JSON.parse(await text("tokenizer.json")), template);
}

function plan(
  { name: storedName, shape, read }: StoredTensor,
  quantisation: Quantisation,
  headRows: number,
): PlannedTensor {
  const name = ggufTensorName(storedName);
  const columns = shape.at(-1) ?? 1;
  const rows = shape.length > 1 ? (shape[0] ?? 1) : 1;
  const rotary = /attn_[qk]\./.test(name);
  const step = rotary ? headRows : Math.ceil(sliceWeights / columns);
  // The vocabulary's weights decide every token, so they keep 8 bits.
  const precision = /^(token_embd|output)\./.test(name) ? "Q8_0" : quantisation;
  return {
    name,
    shape,
    encoding: encodings[shape.length === 1 || columns % blockSize !== 0 ? "F32" : precision],
    async *slices() {
      for (let row = 0; row < rows; row += step) {
        const weights = await read(row * columns, Math.min(step, rows - row) * columns);
        yield rotary ? interleaveHead(weights, columns) : weights;
      }
    },
  };
}

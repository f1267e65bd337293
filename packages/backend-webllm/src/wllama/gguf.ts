import { CoreAIError } from "@coreai/core";
import type { TemplateSource } from "@coreai/dialects";
import { gguf } from "@huggingface/gguf";
import type { TokenizerFile } from "../vocabulary.ts";

const controlType = 3;
const userDefinedType = 4;

const split = (Regex: string) => ({ type: "Split", pattern: { Regex }, behavior: "Isolated", invert: false });
const words = (letter: string, digits: string) =>
  split(
    String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?[${letter}]+|${digits}| ?[^\s${letter}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`,
  );
const bytes = (use_regex: boolean) => ({ type: "ByteLevel", add_prefix_space: false, use_regex });
const llama3 = [words("\\p{L}", "\\p{N}{1,3}"), bytes(false)];

/** How text is cut before merging, by the name that a GGUF gives it. */
const preTokenizers: Record<string, object[]> = {
  smollm: [{ type: "Digits", individual_digits: true }, bytes(true)],
  qwen2: [words("\\p{L}", "\\p{N}"), bytes(false)],
  qwen35: [words("\\p{L}\\p{M}", "\\p{N}"), bytes(false)],
  "llama-bpe": llama3,
};

/** Reads a model's vocabulary and chat template from the head of its file. */
export async function readGguf(
  file: Blob,
  name: string,
): Promise<TemplateSource & { tokenizer: TokenizerFile }> {
  if ((await file.slice(0, 4).text()) !== "GGUF")
    throw new CoreAIError("model", `${name} is not a GGUF file. Check its address.`);
  // The library reads only by ranges of a URL.
  const { metadata } = await gguf("https://file.invalid", {
    async fetch(_, init) {
      const [from, to = 0] = new Headers(init?.headers).get("range")?.match(/\d+/g)?.map(Number) ?? [];
      return new Response(file.slice(from, to + 1));
    },
  });
  const field = <T>(key: string) => (metadata as Record<string, unknown>)[`tokenizer.${key}`] as T;
  const pre = field<string>("ggml.pre");
  if (!Object.hasOwn(preTokenizers, pre)) {
    const message = `wllama() does not know the tokenizer of ${name}. Use a model of the SmolLM, Qwen or Llama 3 families.`;
    throw new CoreAIError("model", message);
  }
  const tokens = field<string[]>("ggml.tokens");
  const types = field<number[]>("ggml.token_type");
  const tokenizer = {
    model: {
      type: "BPE",
      vocab: Object.fromEntries(tokens.map((text, id) => [text, id])),
      merges: field("ggml.merges"),
      ignore_merges: preTokenizers[pre] === llama3,
    },
    added_tokens: tokens.flatMap((content, id) =>
      types[id] === controlType || types[id] === userDefinedType
        ? { id, content, special: types[id] === controlType }
        : [],
    ),
    normalizer: null,
    pre_tokenizer: { type: "Sequence", pretokenizers: preTokenizers[pre] },
    post_processor: null,
    decoder: bytes(false),
  };
  return {
    tokenizer,
    template: field("chat_template"),
    bosToken: tokens[field<number>("ggml.bos_token_id")],
    eosToken: tokens[field<number>("ggml.eos_token_id")],
  };
}

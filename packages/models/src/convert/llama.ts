import { GGUFValueType } from "@huggingface/gguf";

/** The parts of `config.json` that a Llama needs. */
export interface LlamaConfig {
  model_type: string;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  head_dim?: number;
  max_position_embeddings: number;
  rms_norm_eps: number;
  rope_theta?: number;
  rope_scaling?: unknown;
  rope_parameters?: { rope_theta?: number; rope_type?: string };
  vocab_size: number;
  bos_token_id?: number;
  eos_token_id?: number | number[];
}

/** `tokenizer.json`. */
export interface Tokenizer {
  model: { type: string; vocab: Record<string, number>; merges: (string | string[])[] };
  added_tokens: { id: number; content: string; special: boolean }[];
  pre_tokenizer?: { type: string; pretokenizers?: { type: string; pattern?: { Regex?: string } }[] };
  post_processor?: unknown;
}

export type Metadata = Record<string, { type: GGUFValueType; subType?: GGUFValueType; value: unknown }>;

const { UINT32, INT32, FLOAT32, STRING, BOOL, ARRAY } = GGUFValueType;
const tokenTypes = { normal: 1, control: 3, userDefined: 4, unused: 5 };

/** Throws for a model that this converter would get wrong. */
export function llamaMetadata(
  name: string,
  config: LlamaConfig,
  tokenizer: Tokenizer,
  template: unknown,
): Metadata {
  const rope = config.rope_parameters;
  if (config.rope_scaling || (rope?.rope_type ?? "default") !== "default")
    throw new Error("it uses RoPE scaling");
  if (typeof template !== "string") throw new Error("it has no chat template");

  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const types = tokens.map(() => tokenTypes.unused);
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) {
    tokens[id] = token;
    types[id] = tokenTypes.normal;
  }
  for (const { id, content, special } of tokenizer.added_tokens) {
    tokens[id] = content;
    types[id] = special ? tokenTypes.control : tokenTypes.userDefined;
  }

  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const count = (value: number) => ({ type: UINT32, value });
  const text = (value: string) => ({ type: STRING, value });
  const merges = tokenizer.model.merges.map((merge) => [merge].flat().join(" "));
  return {
    "general.architecture": text("llama"),
    "general.name": text(name),
    "general.quantization_version": count(2),
    "llama.block_count": count(config.num_hidden_layers),
    "llama.context_length": count(config.max_position_embeddings),
    "llama.embedding_length": count(config.hidden_size),
    "llama.feed_forward_length": count(config.intermediate_size),
    "llama.attention.head_count": count(config.num_attention_heads),
    "llama.attention.head_count_kv": count(config.num_key_value_heads ?? config.num_attention_heads),
    "llama.attention.key_length": count(headSize),
    "llama.attention.value_length": count(headSize),
    "llama.attention.layer_norm_rms_epsilon": { type: FLOAT32, value: config.rms_norm_eps },
    "llama.rope.freq_base": { type: FLOAT32, value: rope?.rope_theta ?? config.rope_theta ?? 10_000 },
    "llama.rope.dimension_count": count(headSize),
    "llama.vocab_size": count(config.vocab_size),
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text(preTokenizerOf(tokenizer)),
    "tokenizer.ggml.tokens": { type: ARRAY, subType: STRING, value: tokens },
    "tokenizer.ggml.token_type": { type: ARRAY, subType: INT32, value: types },
    "tokenizer.ggml.merges": { type: ARRAY, subType: STRING, value: merges },
    "tokenizer.ggml.bos_token_id": count(config.bos_token_id ?? 0),
    "tokenizer.ggml.eos_token_id": count([config.eos_token_id ?? 0].flat().at(-1) ?? 0),
    "tokenizer.ggml.add_bos_token": {
      type: BOOL,
      value: /SpecialToken/.test(JSON.stringify(tokenizer.post_processor ?? "")),
    },
    "tokenizer.ggml.add_space_prefix": { type: BOOL, value: false },
    "tokenizer.ggml.clean_spaces": { type: BOOL, value: false },
    "tokenizer.chat_template": text(template),
  };
}

/** llama.cpp knows each way of splitting text by a name, and a wrong one garbles the prompt silently. */
function preTokenizerOf({ model, pre_tokenizer }: Tokenizer): string {
  const steps = (pre_tokenizer?.pretokenizers ?? [pre_tokenizer]).map((step) => step?.type).join();
  const name = { "Digits,ByteLevel": "smollm", ByteLevel: "gpt-2" }[steps];
  if (model.type !== "BPE" || !name) throw new Error("its tokenizer is not one that the converter knows");
  return name;
}

const tensorNames: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

export function ggufTensorName(name: string): string {
  const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(name) ?? [];
  const renamed = tensorNames[part];
  if (!renamed) throw new Error(`it has a tensor that a Llama does not, ${name}`);
  return `${layer === undefined ? "" : `blk.${layer}.`}${renamed}.weight`;
}

/** Transformers keeps the two halves of each rotary pair apart in a head. llama.cpp wants them side by side. */
export function interleaveHead(head: Float32Array, columns: number): Float32Array {
  const rows = head.length / columns;
  const result = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const source = (row >> 1) + (row & 1) * (rows / 2);
    result.set(head.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return result;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { resolveModel } from "@coreai/models";
import { readGgufFileInfo } from "node-llama-cpp";
import { writeGguf } from "../../models/src/convert/write-gguf.ts";
import { llamaModelsFolder } from "./llama-source.ts";

const [width, inner, head, heads] = [64, 128, 64, 2];
const whole = (value) => ({ type: 4, value });
const real = (value) => ({ type: 6, value });
const text = (value) => ({ type: 8, value });
const list = (subType, value) => ({ type: 9, subType, value });
const float32 = {
  type: 0,
  bytesOf: (count) => 4 * count,
  encode: (weights) => new Uint8Array(weights.buffer),
};

const attention = (gates = 1) => ({
  attn_q: [heads * head * gates, width],
  attn_k: [head, width],
  attn_v: [head, width],
  attn_output: [width, heads * head],
  attn_q_norm: [head],
  attn_k_norm: [head],
});
const recurrent = {
  attn_qkv: [768, width],
  attn_gate: [256, width],
  ssm_conv1d: [768, 4],
  "ssm_dt.bias": [8],
  ssm_a: [8],
  ssm_beta: [8, width],
  ssm_alpha: [8, width],
  ssm_norm: [32],
  ssm_out: [width, 256],
};

/** One of each kind of cache: plain attention, a sliding window, and attention between recurrent layers. */
const architectures = {
  qwen3: { template: "Qwen-Qwen3-0.6B", layer: () => ({ ...attention(), ffn_norm: [width] }) },
  gemma3: {
    layer: () => ({
      ...attention(),
      ffn_norm: [width],
      post_attention_norm: [width],
      post_ffw_norm: [width],
    }),
    settings: { "attention.sliding_window": whole(16), "attention.sliding_window_pattern": whole(2) },
  },
  qwen35: {
    template: "Qwen3.5-4B",
    layer: (index) => ({ ...(index === 3 ? attention(2) : recurrent), post_attention_norm: [width] }),
    settings: {
      "rope.dimension_count": whole(head / 4),
      "rope.dimension_sections": list(5, [3, 3, 2, 0]),
      "ssm.conv_kernel": whole(4),
      "ssm.inner_size": whole(256),
      "ssm.state_size": whole(32),
      "ssm.time_step_rank": whole(8),
      "ssm.group_count": whole(8),
    },
  },
};

/** Writes a tiny model with random weights and SmolLM2's vocabulary. It shows what is cached, and says nothing. */
export async function writeRandomModel(architecture, path) {
  const { template, layer, settings } = architectures[architecture];
  const { tokenizer } = (await readGgufFileInfo((await resolveModel("smollm2-135m")).path)).metadata;
  const { tokens, token_type, merges } = tokenizer.ggml;
  const own = Object.entries({
    block_count: whole(4),
    context_length: whole(8192),
    embedding_length: whole(width),
    feed_forward_length: whole(inner),
    "attention.head_count": whole(heads),
    "attention.head_count_kv": whole(1),
    "attention.key_length": whole(head),
    "attention.value_length": whole(head),
    "attention.layer_norm_rms_epsilon": real(1e-6),
    "rope.freq_base": real(1e4),
    ...settings,
  });
  const metadata = {
    "general.architecture": text(architecture),
    ...Object.fromEntries(own.map(([key, value]) => [`${architecture}.${key}`, value])),
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text("smollm"),
    "tokenizer.ggml.tokens": list(8, tokens),
    "tokenizer.ggml.token_type": list(5, token_type),
    "tokenizer.ggml.merges": list(8, merges),
    "tokenizer.ggml.eos_token_id": whole(2),
    "tokenizer.chat_template": text(
      template
        ? readFileSync(join(llamaModelsFolder(), `templates/${template}.jinja`), "utf8")
        : tokenizer.chat_template,
    ),
  };

  const common = {
    attn_norm: [width],
    ffn_gate: [inner, width],
    ffn_up: [inner, width],
    ffn_down: [width, inner],
  };
  const layers = [0, 1, 2, 3].flatMap((index) =>
    Object.entries({ ...common, ...layer(index) }).map(([name, shape]) => [`blk.${index}.${name}`, shape]),
  );
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647 - 0.5;
  };
  const tensors = [["token_embd", [tokens.length, width]], ["output_norm", [width]], ...layers].map(
    ([name, shape]) => ({
      name: /ssm_a$|bias$/.test(name) ? name : `${name}.weight`,
      shape,
      encoding: float32,
      async *slices() {
        const weight = () => (shape.length > 1 ? random() * 0.4 : name.endsWith("norm") ? 1 : -0.02);
        yield Float32Array.from({ length: shape.reduce((a, b) => a * b) }, weight);
      },
    }),
  );
  await writeGguf(path, metadata, tensors, () => {});
}

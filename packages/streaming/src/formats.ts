import { type CallReader, readCalls, readXmlCall, xmlCallReader } from "./calls.ts";

/** What an opening marker means. To teach the parser a format, add an entry to {@link formats}. */
export type Format = { open: string } & (
  | { kind: "calls"; read: CallReader; close?: string }
  | { kind: "reasoning"; close: string }
  /** The model's turn is over. What a server lets through after it is the model playing other parts. */
  | { kind: "end" }
  /** The end of reasoning that the chat template opened. */
  | { kind: "reasoning-end" }
  /** A Harmony header, which says what the message after it is. */
  | { kind: "header" }
  /** A token that means nothing to a player. */
  | { kind: "noise" }
);

const noise = (...tokens: string[]): Format[] => tokens.map((open) => ({ open, kind: "noise" }));

const end = (...tokens: string[]): Format[] => tokens.map((open) => ({ open, kind: "end" }));

function calls(open: string, close?: string, read: CallReader = readCalls): Format[] {
  return [{ open, close, read, kind: "calls" }, ...(close ? noise(close) : [])];
}

function reasoning(open: string, close: string): Format[] {
  return [
    { open, close, kind: "reasoning" },
    { open: close, kind: "reasoning-end" },
  ];
}

function invoke(prefix: string): Format[] {
  const close = `</${prefix}invoke>`;
  const tags = {
    parameter: `<${prefix}parameter name=`,
    parameterEnd: `</${prefix}parameter>`,
    end: [close],
  };
  const wrappers = ["tool_calls", "function_calls"].flatMap((tag) => [
    `<${prefix}${tag}>`,
    `</${prefix}${tag}>`,
  ]);
  return [...calls(`<${prefix}invoke name=`, close, xmlCallReader(tags)), ...noise(...wrappers)];
}

const miniCpm = xmlCallReader({ parameter: "<param name=", parameterEnd: "</param>", end: ["</function>"] });

export const formats: readonly Format[] = [
  calls("<tool_call>", "</tool_call>"), // Hermes, Qwen, GLM, SmolLM, Granite 4
  calls("<function=", "</function>", readXmlCall), // Qwen3.5 with its wrapper dropped, Llama 3.1
  calls("<function name=", "</function>", miniCpm),
  calls("<function_call>", "</function_call>"),
  calls("<|python_tag|>"), // Llama
  calls("[TOOL_CALLS]"), // Mistral
  calls("<|tool_call>", "<tool_call|>"), // Gemma 4
  calls("<start_function_call>", "<end_function_call>"), // FunctionGemma
  calls("<|tool_call_start|>", "<|tool_call_end|>"), // LFM
  calls("<|tool_call_begin|>", "<|tool_call_end|>"), // Kimi
  calls("<｜tool▁call▁begin｜>", "<｜tool▁call▁end｜>"), // DeepSeek V3 and R1
  calls("<|tool_call|>"), // Granite 3, Phi-4
  calls("<tools>", "</tools>"), // Qwen2.5-Coder, in error
  calls("<TOOLCALL>", "</TOOLCALL>"), // Nemotron
  calls("<seed:tool_call>", "</seed:tool_call>"),
  calls("<|START_ACTION|>", "<|END_ACTION|>"), // Command R
  calls("<|tools_prefix|>", "<|tools_suffix|>"), // Apertus
  invoke("｜DSML｜"), // DeepSeek V3.2 and V4
  invoke("|DSML|"),
  invoke(""), // MiniMax
  noise("<minimax:tool_call>", "</minimax:tool_call>"),

  ["think", "thinking", "thought", "reasoning", "seed:think"].flatMap((tag) =>
    reasoning(`<${tag}>`, `</${tag}>`),
  ),
  reasoning("[THINK]", "[/THINK]"), // Magistral
  reasoning("<|channel>thought", "<channel|>"), // Gemma 4
  reasoning("◁think▷", "◁/think▷"), // Kimi VL
  reasoning("<|START_THINKING|>", "<|END_THINKING|>"),
  reasoning("<|begin_of_thought|>", "<|end_of_thought|>"),
  reasoning("<|inner_prefix|>", "<|inner_suffix|>"),

  { open: "<|start|>", kind: "header" } as const,
  { open: "<|channel|>", kind: "header" } as const,
  end("<|im_end|>", "<|eot_id|>", "<|endoftext|>", "<end_of_turn>", "<turn|>", "<eos>", "<seed:eos>"),
  end("<|im_start|>user", "<start_of_turn>user"),
  // A result that the model makes up for its own call.
  end("<tool_response>", "<|tool_response>", "<start_function_response>", "[TOOL_RESULTS]"),
  noise("<|im_start|>assistant", "<start_of_turn>model", "</s>", "<answer>", "</answer>"),
].flat();

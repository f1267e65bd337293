import { z } from "zod";

export interface Completion {
  model: string;
  stream?: boolean | null;
  stream_options?: { include_usage?: boolean } | null;
  max_tokens?: number | null;
  max_completion_tokens?: number | null;
}

const text = z.string();
const number = z.number().nullish();
const cap = z.int().min(1).nullish();
/** A provider would fetch a picture's URL, and its cost cannot be known beforehand. */
const textPart = z.object({ type: z.literal("text", "Only text may be sent through this proxy"), text });
const schema = z
  .record(text, z.unknown())
  .refine((given) => !/"\$(ref|dynamicRef)":"(?!#)/.test(JSON.stringify(given)), "A $ref must begin with #");
const named = { type: z.literal("function"), function: z.object({ name: text }) };

/** What is passed on. Any other field is left out, since one of a provider's own could name an address or a cost. */
export const completion: z.ZodType<Completion> = z.object({
  model: text,
  messages: z
    .array(
      z.object({
        role: z.enum(["system", "developer", "user", "assistant", "tool"]),
        content: z.union([text, z.array(textPart)], "Only text may be sent through this proxy").nullish(),
        name: text.optional(),
        reasoning_content: text.nullish(),
        tool_call_id: text.optional(),
        tool_calls: z
          .array(z.object({ ...named, id: text, function: z.object({ name: text, arguments: text }) }))
          .nullish(),
      }),
    )
    .min(1),
  tools: z
    .array(
      z.object({
        ...named,
        function: z.object({
          name: text,
          description: text.optional(),
          parameters: schema.optional(),
          strict: z.boolean().nullish(),
        }),
      }),
    )
    .nullish(),
  tool_choice: z.union([z.enum(["auto", "none", "required"]), z.object(named)]).nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  response_format: schema.nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
  max_tokens: cap,
  max_completion_tokens: cap,
  n: z.literal(1).nullish(),
  stop: z.union([text, z.array(text)]).nullish(),
  temperature: number,
  top_p: number,
  seed: number,
  frequency_penalty: number,
  presence_penalty: number,
  reasoning_effort: text.nullish(),
  chat_template_kwargs: z.object({ enable_thinking: z.boolean().optional() }).optional(),
});

import { CoreAIError, type Embedder } from "@coreai/core";
import { createHttp } from "./http.ts";
import type { OpenAIOptions } from "./options.ts";

type Answer = { data?: { index?: number; embedding?: unknown }[] } | undefined;

/** An embedder on any server with `/embeddings`, for `createMemory`. */
export function openAIEmbedder(options: Omit<OpenAIOptions, "server"> & { model: string }): Embedder {
  const { model, body } = options;
  if (!model) throw new CoreAIError("bad-request", 'Name the "model" that makes the embeddings.');
  const http = createHttp(options);
  return {
    id: body?.dimensions ? `${model} ${body.dimensions}` : model,
    async embed(input, { signal }) {
      const response = await http.send(
        "/embeddings",
        { model, input, encoding_format: "float", ...body },
        signal,
      );
      const answer: Answer = await response.json().catch(() => undefined);
      const items = Array.isArray(answer?.data) ? answer.data : [];
      // Gemini leaves out an index of 0.
      const vectors = items.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map((item) => item.embedding);
      if (vectors.length === input.length && vectors.every(Array.isArray)) return vectors;
      throw new CoreAIError(
        "server",
        `The server did not give one vector for each text. Check that ${model} makes embeddings.`,
      );
    },
  };
}

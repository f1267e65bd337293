import { expect, test } from "vitest";
import { openAIEmbedder } from "./index.ts";

function embed(status, answer, requests = []) {
  const fetch = async (url, { body }) =>
    requests.push([String(url), JSON.parse(body)]) && Response.json(answer, { status });
  const embedder = openAIEmbedder({
    baseURL: "http://localhost:1/v1",
    model: "mini",
    apiKey: "sk-secret-key",
    fetch,
  });
  return embedder.embed(["a", "b"], { signal: new AbortController().signal });
}

test("asks /embeddings for floats, and puts them in the order of the texts", async () => {
  const requests = [];
  const data = [
    { index: 1, embedding: [2] },
    { index: 0, embedding: [1] },
  ];
  expect(await embed(200, { data }, requests)).toEqual([[1], [2]]);
  expect(requests).toEqual([
    ["http://localhost:1/v1/embeddings", { model: "mini", input: ["a", "b"], encoding_format: "float" }],
  ]);
});

test("a short answer and a refusal are errors, without the key", async () => {
  await expect(embed(200, { data: [{ embedding: [1] }] })).rejects.toThrow(/one vector for each/);
  await expect(embed(401, { error: { message: "Wrong: sk-secret-key" } })).rejects.toThrow(
    /Wrong: \[hidden\]/,
  );
});

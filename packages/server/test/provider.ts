import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const usage = { prompt_tokens: 30, completion_tokens: 10, total_tokens: 40 };
const call = { index: 0, id: "call_1", type: "function", function: { name: "sell", arguments: "" } };

/** Stands in for a provider. `before` may delay a request, or answer it and return true. */
export async function mockProvider(before = (_body, _response) => {}) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    seen.push({ body, headers: request.headers, response });
    if (await before(body, response)) return;
    const shared = { id: "chat", created: 1, model: body.model };
    if (!body.stream) {
      const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "Aye." } }];
      return response
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ ...shared, choices, usage }));
    }
    const sells = body.tools?.[0].function.name === "sell";
    const deltas = sells
      ? [
          { tool_calls: [call] },
          ...['{"item":', '"épée"}'].map((part) => ({
            tool_calls: [{ index: 0, function: { arguments: part } }],
          })),
        ]
      : [{ content: "Aye." }];
    const chunks = [
      ...[{ role: "assistant" }, ...deltas].map((delta) => ({ choices: [{ index: 0, delta }] })),
      { choices: [{ index: 0, delta: {}, finish_reason: sells ? "tool_calls" : "stop" }] },
      { choices: [], usage },
    ];
    response.setHeader("content-type", "text/event-stream");
    for (const chunk of chunks) response.write(`data: ${JSON.stringify({ ...shared, ...chunk })}\r\n\r\n`);
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, baseURL: `http://127.0.0.1:${server.address().port}/v1` };
}

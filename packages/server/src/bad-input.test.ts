import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { requestEvent, requests } from "@coreai/client/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { failureOf, rawSocket, smithy, until } from "../test/smithy.ts";

const line = { agent: "brynn", text: "Hi" };
const eventsOf = async (response) =>
  Array.from((await response.text()).matchAll(/^data: (.*)$/gm), ([, data]) =>
    requestEvent.parse(JSON.parse(data)),
  );

test("plain HTTP answers at once or as events, and a repeated turn runs once", async () => {
  const { post, sold } = await smithy({ stock: ["axe", "axe"] });
  const buy = { agent: "brynn", text: "Buy axe", turn: "one" };
  const events = await eventsOf(await post("say", buy, "player:ann", { accept: "text/event-stream" }));
  expect(events.map(({ type }) => type).join(" ")).toBe("call result text text text sentence finish");
  const repeat = requests.say.value.parse(await (await post("say", buy, "player:ann")).json());
  expect([repeat.reason, repeat.text, sold]).toEqual(["repeated", "There you go.", ["axe to ann"]]);
  expect(
    requests.history.value.parse(await (await post("history", { agent: "brynn" }, "player:ann")).json()),
  ).toHaveLength(4);
});

test("an HTTP client that leaves stops the model", async () => {
  const { post, backend } = await smithy();
  const { body } = await post("say", { ...line, text: "Wait" }, "player:ann", {
    accept: "text/event-stream",
  });
  await body.cancel();
  await until(() => backend.requests[0].signal.aborted).toBe(true);
});

test.each([
  ["no token", "say", line, "", 401, "token is needed"],
  ["a wrong token", "say", line, "nobody", 401, "refused"],
  ["a body that is not JSON", "say", "{", undefined, 400, "not JSON"],
  ["a missing field", "say", { agent: "brynn" }, undefined, 400, '"text"'],
  ["an empty line", "say", { ...line, text: " " }, "player:ann", 400, "empty"],
  ["an unknown agent", "say", { ...line, agent: "odo" }, "player:ann", 404, 'no agent "odo"'],
  ["an unknown request", "constructor", {}, undefined, 404, "Use one of: say"],
  ["a long line", "say", { ...line, text: "a".repeat(9000) }, "player:ann", 413, "8000"],
  ["a large body", "say", { ...line, text: "a".repeat(70_000) }, "player:ann", 413, "65536 bytes"],
  ["a picture's address", "say", { ...line, images: ["http://127.0.0.1/a.png"] }, undefined, 400, "images"],
  ["a file", "define", { agent: "odo", file: "odo.md" }, undefined, 400, "file"],
  ["a model's address", "say", { ...line, baseURL: "http://127.0.0.1/" }, undefined, 400, "baseURL"],
  [
    "tools with no socket",
    "define",
    { agent: "a", tools: [{ name: "a", description: "" }] },
    undefined,
    400,
    "WebSocket",
  ],
  ["another world", "say?world=north", line, "player:ann", 403, "another world"],
  ["a player who is named as a shared conversation", "say", line, "player:#forge", 503, "could not check"],
])("%s is refused", async (_, type, body, token, status, words) => {
  const { post, backend } = await smithy();
  const response = await post(type, body, token);
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringContaining(words),
  ]);
  expect(backend.requests).toEqual([]);
});

test("Host and Origin are checked, for HTTP and for the socket", async () => {
  const { server } = await smithy({ origins: ["https://game.example/"], hosts: ["play.example"] });
  for (const [headers, allowed] of [
    [{ host: "localhost:1" }, true],
    [{ host: "PLAY.example", origin: "https://game.example" }, true],
    [{ host: "other.example", origin: "http://other.example" }, false],
    [{ origin: "https://game.example.other.example" }, false],
    [{ origin: "null" }, false],
  ]) {
    const [response] = await once(get(`${server.url}/healthz`, { headers }), "response");
    expect(response.resume().statusCode).toBe(allowed ? 200 : 403);
    expect(response.headers["access-control-allow-origin"]).toBe(allowed ? headers.origin : undefined);
    const { message = "open" } = await failureOf(rawSocket(server, undefined, { headers }));
    expect(message).toContain(allowed ? "open" : "403");
  }
});

const asAnn = { token: "player:ann" };
const welcomed = (act) => async (client) => act(client, await client.next("welcome"));
test.each([
  ["has a wrong token", { token: "nobody" }, () => {}, "auth"],
  ["speaks a later protocol", { ...asAnn, protocol: 2 }, () => {}, "bad-request"],
  ["skips hello", undefined, ({ send }) => send({ type: "agents", id: 1 }), "bad-request"],
  ["sends much before hello", undefined, ({ send }) => send(" ".repeat(1e6)), undefined],
  ["sends what is not JSON", asAnn, welcomed(({ send }) => send("{")), "bad-request"],
  ["sends no id", asAnn, welcomed(({ send }) => send("null")), "bad-request"],
  ["sends a large message", asAnn, welcomed(({ send }) => send(" ".repeat(70_000))), "too-large"],
  ["sends a huge one", asAnn, welcomed(({ send }) => send(" ".repeat(5 << 20))), undefined],
  [
    "floods",
    asAnn,
    welcomed(({ send }) => Array.from({ length: 5000 }, () => send({ type: "agents", id: 1 }))),
    "rate-limit",
  ],
  [
    "floods with pings",
    asAnn,
    welcomed(({ socket }) => Array.from({ length: 5000 }, () => socket.ping())),
    "rate-limit",
  ],
])("a client that %s is dropped, and the others talk on", async (_, hello, act, code) => {
  const { server, join } = await smithy();
  const bo = (await join("bo")).agent("brynn");
  const client = await rawSocket(server, hello);
  await act(client);
  const [{ text }] = await Promise.all([bo.ask("Hi"), client.closed]);
  expect([text, client.got.find(({ type }) => type === "refused")?.error.code]).toEqual([
    "You said Hi",
    code,
  ]);
});

test("a client that is silent, trickles or answers no ping is dropped", async () => {
  const { server } = await smithy({ limits: { requestMs: 300, heartbeatMs: 300 } });
  const trickle = connect(server.port, "127.0.0.1")
    .on("error", () => {})
    .resume();
  trickle.write(
    `POST /v1/say HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer player:ann\r\nContent-Length: 9\r\n\r\n{`,
  );
  const trickled = new Promise((resolve) => trickle.on("close", resolve));
  const [silent, deaf] = [await rawSocket(server), await rawSocket(server, asAnn, { autoPong: false })];
  await Promise.all([trickled, silent.closed, deaf.closed]);
  expect(silent.got).toMatchObject([{ type: "refused" }]);
});

test("a client that does not read is dropped before much is held for it", async () => {
  const { server, post } = await smithy({ limits: { backlogBytes: 100_000, heartbeatMs: 600_000 } });
  await post("save", { slot: "large", game: "a".repeat(2e6) });
  const { socket, send, next, got, closed } = await rawSocket(server, { token: server.token });
  await next("welcome");
  socket.pause();
  for (let id = 1; id <= 20; id++) send({ type: "load", id, slot: "large" });
  const metrics = async () =>
    (await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${server.token}` } })).text();
  await until(metrics).toContain('coreai_refusals_total{code="timeout"}');
  socket.resume();
  await closed;
  expect(got.length).toBeLessThan(20);
});

test("one player's turns and connections are limited, and another's are not touched", async () => {
  const { join } = await smithy({
    limits: { playerTurnsAtOnce: 1, playerTurnsPerMinute: 2, playerSessions: 1 },
  });
  const ann = (await join("ann")).agent("brynn");
  expect((await failureOf(join("ann"))).code).toBe("busy");
  const stalled = ann.stream("Wait");
  await stalled.next();
  expect((await failureOf(ann.ask("Hi"))).code).toBe("busy");
  await stalled.return();
  await until(async () => (await failureOf(ann.ask("Hi"))).code).toBe("rate-limit");
  expect((await (await join("bo")).agent("brynn").ask("Hi")).text).toBe("You said Hi");
});

test("any request at all gets an answer that fits the schema, and never an internal failure", async () => {
  const { server, log } = await smithy();
  const { send, got, next } = await rawSocket(server, { token: server.token });
  await next("welcome");
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("brynn", "__proto__", "\0", "\ud800"),
  );
  const byType = Object.entries(requests).map(async ([type, { fields }]) => {
    const field = fc.constantFrom(...Object.keys(fields.shape), "other");
    const usual = Object.entries({ ...line, slot: "one", call: "a", instructions: "A." }).filter(
      ([name]) => name in fields.shape,
    );
    const odds = await fc.sample(fc.dictionary(field, value, { maxKeys: 2 }), { seed: 13, numRuns: 25 });
    return odds.map((odd) => ({ ...Object.fromEntries(usual), ...odd, type }));
  });
  const samples = (await Promise.all(byType)).flat();
  for (const [at, sample] of samples.entries()) send({ ...sample, id: at + 1 });
  await until(() => got.filter(({ type }) => type === "done" || type === "error").length).toBe(
    samples.length,
  );
  expect(log.filter(({ event }) => event === "failed")).toEqual([]);
});

test.each([
  [{ token: "short" }, "at least 16"],
  [{ limits: { messageByte: 1 } }, "limits.messageByte does not exist"],
  [{ origins: ["game.example"] }, "not an origin"],
  [{ database: "mysql://here" }, '"database" must be'],
  [{ proxy: { baseURL: "here", models: [] } }, "baseURL"],
])("the options %j are refused", async (options, words) => {
  expect((await failureOf(smithy(options))).message).toContain(words);
});

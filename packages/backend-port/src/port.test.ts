import { EventEmitter, once } from "node:events";
import { Worker } from "node:worker_threads";
import { CoreAIError, createRuntime, tool } from "@coreai/core";
import { backendConformance, scriptedBackend } from "@coreai/core/testing";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer, WebSocket as WsSocket } from "ws";
import { openBrowser } from "../../../scripts/browser.ts";
import { portBackend, serveBackend, socketPort } from "./index.ts";

const never = new AbortController().signal;
const request = (changes = {}) => ({
  ...{ system: [], tools: [], allowed: [], messages: [], toolChoice: "none", speech: true },
  ...{ cacheKey: "key", maxTokens: 9, signal: never, ...changes },
});
const ask = (backend, changes) => Array.fromAsync(backend.generate(request(changes)));

function nodeChannel() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  return [port1, port2];
}

/** As Electron documents MessagePortMain: an emitter of `{ data }` that queues until `start`. */
function electronChannel() {
  const ports = [0, 1].map((side) => {
    const started = Promise.withResolvers();
    return Object.assign(new EventEmitter(), {
      started: started.promise,
      start: started.resolve,
      postMessage(data) {
        expect(data).toStrictEqual(JSON.parse(JSON.stringify(data)));
        const other = ports[1 - side];
        void other.started.then(() => other.emit("message", { data, ports: [] }));
      },
    });
  });
  return ports;
}

function connect(backend, channel = nodeChannel) {
  const [near, far] = channel();
  const stop = serveBackend(backend, far);
  return Object.assign(portBackend(near), { near, stop });
}

describe.each([nodeChannel, electronChannel])("over a $name", (channel) => {
  const create = () =>
    connect(
      scriptedBackend(() => "Once upon a time."),
      channel,
    );
  for (const [name, check] of Object.entries(backendConformance(create))) test(name, check);
});

test("tools run in the client, and images and deferred tools reach the model", async () => {
  const run = vi.fn(() => "Sold.");
  const sell = tool({ name: "sell", description: "Sell.", input: { type: "object" }, run });
  const use = tool({ name: "use", description: "Use a tool.", input: { type: "object" }, run() {} });
  const model = scriptedBackend([{ calls: [{ name: "use", input: { tool: "sell", input: {} } }] }, "Done."]);
  const ai = createRuntime({ backend: connect(model, electronChannel) });
  const extension = {
    name: "many",
    tools: [use],
    deferred: { tools: [sell], dispatcher: "use", catalogue: "" },
  };
  const url = "data:image/png;base64,AAAA";

  const { text } = await ai
    .agent({ id: "a", instructions: "Trade.", use: [extension] })
    .ask("This.", { images: [url] });
  expect([text, run.mock.calls.length]).toEqual(["Done.", 1]);
  expect(model.requests[0].deferred.tools).toMatchObject([{ name: "sell", input: { type: "object" } }]);
  expect(model.requests[0].messages.at(-1).content).toContainEqual({ type: "image", url });
  await ai.dispose();
});

test("errors keep their code and their wait, and forget needs no open", async () => {
  const errors = [new CoreAIError("rate-limit", "Slow down.", { retryAfterMs: 7 }), new Error("Odd.")];
  const forget = vi.fn();
  const client = connect({ ...scriptedBackend(errors), forget });
  await client.forget("key");
  expect(forget).toHaveBeenCalledWith("key", { stale: false });
  await expect(ask(client)).rejects.toMatchObject({
    code: "rate-limit",
    message: "Slow down.",
    retryAfterMs: 7,
  });
  await expect(ask(client)).rejects.toMatchObject({ code: "server", message: "Odd." });
  await expect(ask(client, { messages: 1 })).rejects.toMatchObject({ code: "bad-request" });
});

describe("clients that share a backend", () => {
  test("share one download, which stops only when all have left", async () => {
    const opens = [];
    const open = (options) =>
      new Promise((resolve, reject) => {
        opens.push({ ...options, resolve });
        options.onProgress({ stage: "notice", message: "First." });
        options.signal.onabort = () => reject(options.signal.reason);
      });
    const model = { ...scriptedBackend([]), open };
    const [first, second, third] = [connect(model), connect(model), connect(model)];
    const onProgress = vi.fn();
    const left = [first, second].map((each) =>
      each.open({ signal: never, onProgress }).catch(({ code }) => code),
    );
    await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith({ stage: "notice", message: "First." }));
    await second.forget("");
    await first.dispose();
    await second.forget("");
    expect(opens.map(({ signal }) => signal.aborted)).toEqual([false]);
    await second.dispose();
    expect(await Promise.all(left)).toEqual(["cancelled", "cancelled"]);
    await vi.waitFor(() => expect(opens[0].signal.aborted).toBe(true));

    const opening = third.open({ signal: never });
    await vi.waitFor(() => opens[1].resolve({ id: "m", concurrency: 1, images: false }));
    expect(await first.open({ signal: never })).toEqual(await opening);
    expect(opens).toHaveLength(2);
  });

  test.each([
    ["is disposed of", (client) => client.dispose(), "cancelled"],
    ["closes its port", (client) => client.near.close(), "server"],
    ["is no longer served", (client) => client.stop(), "server"],
  ])("wait for a slot, players first, and get the slot of one that %s", async (_, leave, code) => {
    const dispose = vi.fn();
    const model = { ...scriptedBackend([{ hang: true }, "A.", "B."], { concurrency: 1 }), dispose };
    const [first, second] = [connect(model), connect(model)];
    const hung = ask(first).catch((error) => error.code);
    await vi.waitFor(() => expect(model.requests).toHaveLength(1));
    const replies = [ask(second, { priority: "ambient" }), ask(second)];
    await second.forget("");
    expect(model.requests).toHaveLength(1);

    await leave(first);
    expect(await hung).toBe(code);
    expect((await Promise.all(replies)).map(([{ text }]) => text)).toEqual(["B.", "A."]);
    expect(model.requests[0].signal.aborted).toBe(true);
    expect(dispose).not.toHaveBeenCalled();
  });

  test.each([
    ["has one slot", { concurrency: 1 }],
    ["shares a processor", { concurrency: 4, local: true }],
  ])("take back a bark for another's player, and say it afterwards, if the model %s", async (_, info) => {
    const script = scriptedBackend([{ text: "Fresh fish! Get ", hang: true }, "Aye.", "Fish!"]);
    const model = { ...script, open: async () => ({ id: "m", images: false, ...info }) };
    const [monger, smith] = ["monger", "smith"].map((id) => {
      const ai = createRuntime({ backend: connect(model) });
      onTestFinished(() => ai.dispose());
      return ai.agent({ id, instructions: "Talk." });
    });
    const bark = monger.stream("Cry your wares.", { priority: "ambient" });
    expect((await bark.next()).value).toMatchObject({ type: "text" });
    expect((await smith.ask("Hello.")).text).toBe("Aye.");
    const rest = await Array.fromAsync(bark);
    expect(rest.map(({ type }) => type)).toContain("retract");
    expect(rest.at(-1)).toMatchObject({ type: "finish", text: "Fish!" });
  });

  test("pre-empt no more than they need of a server", async () => {
    const model = scriptedBackend([{ hang: true }, { hang: true }, "Aye."], { concurrency: 2 });
    const [first, second] = [connect(model), connect(model)];
    const ends = ["background", "ambient"].map((priority) =>
      ask(first, { priority }).catch(({ code }) => code),
    );
    await vi.waitFor(() => expect(model.requests).toHaveLength(2));
    await ask(second);
    await first.dispose();
    expect(await Promise.all(ends)).toEqual(["preempted", "cancelled"]);
  });
});

test("however clients ask and leave, no slot is shared or lost", () => {
  const priority = fc.constantFrom("player", "ambient", "background");
  const asks = fc.array(fc.record({ client: fc.nat(2), priority, leavesAfter: fc.option(fc.nat(3)) }), {
    maxLength: 12,
  });
  const property = fc.asyncProperty(asks, async (all) => {
    const running = new Set();
    let most = 0;
    async function* generate({ signal }) {
      most = Math.max(most, [...running.add(signal)].filter(({ aborted }) => !aborted).length);
      for (const text of "ab")
        yield await new Promise((resume) => setImmediate(resume, { type: "text", text }));
      running.delete(signal);
      yield { type: "finish", reason: "stop" };
    }
    const model = { ...scriptedBackend([], { concurrency: 2 }), generate };
    const clients = [0, 1, 2].map(() => connect(model, electronChannel));
    const replies = all.map(({ client, priority, leavesAfter }) =>
      leavesAfter === null
        ? ask(clients[client], { priority }).catch(({ code }) =>
            expect([code, priority === "player"]).toEqual(["preempted", false]),
          )
        : ask(clients[client], { priority, signal: AbortSignal.timeout(leavesAfter) }).catch(() => {}),
    );
    await Promise.all(replies);
    expect(most).toBeLessThanOrEqual(2);
    most = 0;
    await Promise.all(clients.map((client) => ask(client)));
    expect(most).toBe(2);
  });
  return fc.assert(property, { seed: 1, numRuns: 50 });
});

test("an abort reaches the model while the reader has stalled", async () => {
  const model = scriptedBackend([{ text: "Well", hang: true }]);
  const controller = new AbortController();
  await connect(model)
    .generate(request({ signal: controller.signal }))
    .next();
  controller.abort();
  await vi.waitFor(() => expect(model.requests[0].signal.aborted).toBe(true));
});

test("silence is an error that says what to do, and a late server is still found", async () => {
  const [near, far] = nodeChannel();
  const client = portBackend(near, { silenceMs: 300 });
  await expect(client.open({ signal: never })).rejects.toThrow("Call serveBackend() there.");
  serveBackend(scriptedBackend([]), far);
  await vi.waitFor(() => client.open({ signal: never }));
  expect(() => portBackend({})).toThrow("needs a port");
});

test("a WebSocket carries it, beside other messages, until it closes", async () => {
  const model = scriptedBackend(["Hello.", { hang: true }]);
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  server.on("connection", (socket) => {
    socket.send("not JSON");
    serveBackend(model, socketPort(socket));
  });
  await once(server, "listening");
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const client = portBackend(socketPort(socket));
  expect((await ask(client))[0].text).toBe("Hello.");

  const hung = ask(client);
  await vi.waitFor(() => expect(model.requests).toHaveLength(2));
  socket.close();
  await expect(hung).rejects.toThrow("has closed");
  await vi.waitFor(() => expect(model.requests[1].signal.aborted).toBe(true));
});

test("a `ws` socket that is turned away is an error, and not the end of the process", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, verifyClient: () => false });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const client = portBackend(socketPort(new WsSocket(`ws://127.0.0.1:${server.address().port}`)));
  await expect(ask(client)).rejects.toThrow("has closed");
});

test("a Node worker serves, and its death is an error", async () => {
  const worker = new Worker(new URL("../test/worker.ts", import.meta.url), {
    execArgv: ["--conditions=@coreai/source"],
  });
  const client = portBackend(worker);
  expect((await ask(client))[0].text).toBe("Hello.");
  await expect(ask(client)).rejects.toMatchObject({
    code: "server",
    message: expect.stringContaining("closed"),
  });
});

test("in Chromium, a worker that starts late serves, and one that dies or never loads is an error", async ({
  skip,
}) => {
  const source = `
    import { portBackend, serveBackend } from "./index.ts";
    import { scriptedBackend } from "@coreai/core/testing";
    if (globalThis.document) Object.assign(globalThis, { portBackend, serveBackend, scriptedBackend });
    else setTimeout(() => serveBackend(scriptedBackend(() => "Hello."), self), 100);`;
  const browser = await openBrowser(import.meta.dirname, source);
  if (!browser) return skip();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const seen = await page.evaluate(
    async (request) => {
      const { portBackend, serveBackend, scriptedBackend, Worker } = globalThis;
      const ask = (backend) =>
        Array.fromAsync(backend.generate({ ...request, signal: new AbortController().signal })).then(
          ([{ text }]) => text,
          ({ message }) => message,
        );
      const { port1, port2 } = new MessageChannel();
      serveBackend(scriptedBackend(["Hi."]), port2);
      const worker = new Worker("/main.js", { type: "module" });
      const seen = [await ask(portBackend(port1)), await ask(portBackend(worker))];
      worker.terminate();
      seen.push(await ask(portBackend(worker, { silenceMs: 60 })));
      return [...seen, await ask(portBackend(new Worker("/absent.js", { type: "module" })))];
    },
    request({ signal: undefined }),
  );
  expect(seen).toEqual([
    "Hi.",
    "Hello.",
    expect.stringContaining("silent"),
    expect.stringContaining("did not load"),
  ]);
}, 60_000);

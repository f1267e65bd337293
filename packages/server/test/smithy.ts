import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect as connectTcp, createServer as createTcpServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, connectHost } from "@coreai/client";
import { serverMessage } from "@coreai/client/protocol";
import { scriptedBackend } from "@coreai/core/testing";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { createServer } from "../src/index.ts";
import { authenticate, sellTool, smithScript } from "./script.ts";

export const until = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
export const failureOf = (work) =>
  work.then(
    () => ({ code: "no error" }),
    (error) => error,
  );

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coreai-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server whose own Brynn sells from `stock`, on a scripted model. */
export async function smithy({ script = smithScript, runtime = {}, stock = ["sword"], ...options } = {}) {
  const backend = scriptedBackend(script);
  const sold = [];
  const log = [];
  const server = await createServer({
    database: ":memory:",
    runtime: () => ({ backend, retry: { attempts: 1 }, ...runtime }),
    setup({ agent }) {
      agent({
        id: "brynn",
        instructions: "Brynn.",
        state: () => "A secret.",
        tools: [sellTool(stock, sold)],
      });
    },
    authenticate,
    log: (entry) => log.push(entry),
    ...options,
  });
  onTestFinished(() => server.close());
  const closed = async (opening) => {
    const connection = await opening;
    onTestFinished(() => connection.close());
    return connection;
  };
  return {
    ...{ server, backend, sold, stock, log },
    join: (name, more) => closed(connect({ url: server.url, token: `player:${name}`, ...more })),
    host: (more) => closed(connectHost({ url: server.url, token: server.token, ...more })),
    post: (type, body, token = server.token, headers = {}) =>
      fetch(`${server.url}/v1/${type}`, {
        method: "POST",
        headers: { authorization: `Bearer ${token}`, ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      }),
  };
}

/** A client with no library. All that it gets must fit the schema. */
export async function rawSocket(server, hello, options = {}) {
  const socket = new WebSocket(`${server.url}/v1/socket`, options);
  const got = [];
  const closed = new Promise((resolve) => socket.on("close", resolve));
  socket.on("message", (data) => got.push(serverMessage.parse(JSON.parse(data))));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.on("error", () => {});
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  async function next(type, id) {
    const find = () => got.find((each) => each.type === type && (id === undefined || each.id === id));
    await until(find).toBeTruthy();
    return find();
  }
  if (hello) send({ type: "hello", protocol: 1, ...hello });
  return { socket, got, send, next, closed };
}

/** A stretch of network that can be cut. */
export async function cable(port) {
  const sockets = new Set();
  const wire = {
    port,
    mute: () => sockets.forEach((socket) => void socket.unpipe()),
    cut: () => sockets.forEach((socket) => void socket.destroy()),
  };
  const server = createTcpServer((near) => {
    const far = connectTcp(wire.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => sockets.delete(from) && to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (server.close() && wire.cut()));
  return Object.assign(wire, { url: `http://127.0.0.1:${server.address().port}` });
}

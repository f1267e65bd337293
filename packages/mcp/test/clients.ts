import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";

const info = { name: "test", version: "1" };
const current = { Http: StreamableHTTPClientTransport, Stdio: StdioClientTransport };
const lines = {
  "2.x": { ...current, create: () => new Client(info) },
  "2.x on the 2026 revision": {
    ...current,
    create: () => new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
  },
  "1.x": { Http: OldHttp, Stdio: OldStdio, create: () => new OldClient(info) },
};
export const lineNames = Object.keys(lines);

export const program = (file) => ({
  command: process.execPath,
  args: ["--conditions=@coreai/source", join(import.meta.dirname, file)],
});

/** An official client of `line`, on HTTP if `server` has a URL and otherwise on stdio. */
export async function connect(line, server) {
  const { Http, Stdio, create } = lines[line];
  const client = create();
  const requestInit = { headers: { authorization: `Bearer ${server.token}` } };
  await client.connect(server.url ? new Http(new URL(server.url), { requestInit }) : new Stdio(server));
  onTestFinished(() => client.close());
  return client;
}

export const textOf = ({ content }) => content.map((part) => part.text ?? `[${part.type}]`).join("\n");

export function closing(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

export const patiently = { timeout: 60_000 };

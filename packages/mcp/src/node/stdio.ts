import { CoreAIError } from "@coreai/core";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/client/stdio";
import { serveStdio as serve } from "@modelcontextprotocol/server/stdio";
import type { McpSource } from "../link.ts";
import { lastingServerOf, type McpService } from "../service.ts";

export interface StdioServer {
  /** Resolves when the client has left, or after `close`. */
  closed: Promise<void>;
  close(): Promise<void>;
}

/** Serves on this process's standard input and output. Nothing else may write to that output. */
export function serveStdio(service: McpService): StdioServer {
  const handle = serve(() => lastingServerOf(service));
  const { promise: closed, resolve } = Promise.withResolvers<void>();
  process.stdin.once("end", resolve).once("close", resolve);
  return { closed, close: () => handle.close().then(resolve) };
}

/** A server that is started as a process, with no shell. Of our environment it gets only such as `PATH` and `HOME`. */
export function overStdio(server: StdioServerParameters): McpSource {
  if (typeof server?.command !== "string" || server.command === "")
    throw new CoreAIError("bad-request", 'overStdio needs a "command", and takes its arguments as "args".');
  return () => new StdioClientTransport(server);
}

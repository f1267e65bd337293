import { CoreAIError } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import {
  Client,
  type ClientOptions,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { version } from "./service.ts";

/** Opens a new way to a server. It is called again after the server is lost. */
export type McpSource = () => Transport;

/** A server on streamable HTTP. `token` is sent as a bearer token. */
export function overHttp(
  url: string | URL,
  { token, headers }: { token?: string; headers?: Record<string, string> } = {},
): McpSource {
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password)
    throw new CoreAIError(
      "bad-request",
      "An MCP server's URL is such as http://127.0.0.1:8080/mcp, with no password.",
    );
  const all = { ...headers, ...(token && { authorization: `Bearer ${token.trim()}` }) };
  // The error of `fetch` would quote the value.
  if (Object.values(all).some((value) => /[^ -~]/.test(value)))
    throw new CoreAIError("bad-request", "A token or a header holds a character that HTTP cannot carry.");
  return () => new StreamableHTTPClientTransport(parsed, { requestInit: { headers: all } });
}

/** The longest delay of a timer, for a call that only its signal should end. */
export const noTimeout: number = 2 ** 31 - 1;

/** A client that says when any of its server's lists has changed. */
export function createClient(onChanged: () => void, options?: ClientOptions): Client {
  const watch = { autoRefresh: false, debounceMs: 50, onChanged };
  const listChanged = { tools: watch, prompts: watch, resources: watch };
  return new Client({ name: "coreai", version }, { ...options, listChanged });
}

export interface Link {
  /** A client whose server has just answered, so that a call which then fails may have been received. */
  reach(): Promise<Client>;
  close(): Promise<void>;
}

interface LinkOptions {
  timeoutMs: number;
  /** A list has changed, or may have. */
  onChanged(): void;
  /** Runs on each new connection, before it is used. */
  onOpen?(client: Client): Promise<void>;
}

/** Keeps one connection, and opens another when it is next needed after a loss. */
export function createLink(source: McpSource, { timeoutMs: timeout, onChanged, onOpen }: LinkOptions): Link {
  if (typeof source !== "function")
    throw new CoreAIError("bad-request", "Name the server with overHttp(url) or overStdio({ command }).");
  if (!(timeout > 0 && timeout <= noTimeout))
    throw new CoreAIError("bad-request", '"timeoutMs" must be a number of milliseconds above 0.');
  const life = new AbortController();
  let client: Client | undefined;
  let reaching: Promise<Client> | undefined;
  let checking: Promise<boolean> | undefined;

  /** Closing a dead connection also ends the calls that wait on it. */
  async function isAlive(known: Client): Promise<boolean> {
    try {
      const options = { timeout, signal: life.signal };
      await (known.getProtocolEra() === "modern" ? known.discover(options) : known.ping(options));
    } catch (error) {
      // One that is slow may be busy with another call.
      if (isTimeout(error)) throw faultOf(error);
      if (error instanceof ProtocolError) return true;
      await known.close();
      return false;
    }
    return true;
  }
  function check(known: Client): Promise<boolean> {
    checking ??= isAlive(known).finally(() => {
      checking = undefined;
    });
    return checking;
  }

  async function open(): Promise<Client> {
    // Some older servers never answer a question about versions.
    const probe = { timeoutMs: Math.min(timeout, 10_000) };
    const fresh = createClient(onChanged, { versionNegotiation: { mode: "auto", probe } });
    try {
      life.signal.throwIfAborted();
      await fresh.connect(source(), { timeout, signal: life.signal });
      await onOpen?.(fresh);
    } catch (error) {
      await fresh.close();
      throw faultOf(error);
    }
    // HTTP has no connection to close, so a broken stream is the only sign of a death.
    fresh.onerror = () => void (fresh.transport && check(fresh).catch(() => {}));
    client = fresh;
    return fresh;
  }

  return {
    reach() {
      reaching ??= (async () => (client?.transport && (await check(client)) ? client : open()))().finally(
        () => {
          reaching = undefined;
        },
      );
      return reaching;
    },
    async close() {
      life.abort(new CoreAIError("cancelled", "The connection to the MCP server was closed."));
      await reaching?.catch(() => {});
      await client?.close();
    },
  };
}

const isTimeout = (error: unknown) => error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** Whether a request failed because the server said so, and not because no answer came. */
export function isAnswer(error: unknown): boolean {
  return error instanceof ProtocolError || (error instanceof SdkHttpError && error.status < 500);
}

function faultOf(cause: unknown): CoreAIError {
  if (cause instanceof CoreAIError) return cause;
  if (isTimeout(cause))
    return new CoreAIError("timeout", "The MCP server did not answer in time.", { cause });
  if (cause instanceof SdkHttpError && [401, 403].includes(cause.status))
    return new CoreAIError("auth", `The MCP server refused us (HTTP ${cause.status}). Check the token.`);
  return new CoreAIError("server", `The MCP server could not be reached: ${messageOf(cause)}`, { cause });
}

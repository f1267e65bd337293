import { type Awaitable, CoreAIError, type Json, orAbort } from "@coreai/tools";
import type { Backend, BackendEvent, BackendInfo, BackendRequest } from "../backend.ts";
import type { Usage } from "../usage.ts";

export interface ScriptedReply {
  /** Raw model text. A list gives its exact chunks. */
  text?: string | readonly string[];
  reasoning?: string;
  /** A string input is passed on as the model's raw JSON. */
  calls?: readonly { name: string; input?: Json }[];
  reason?: "stop" | "length" | "filtered";
  usage?: Usage;
  /** The wait before each event. */
  delayMs?: number;
  /** Thrown after the rest, in place of the finish. */
  error?: Error;
  /** Goes silent after the rest, until it is aborted. */
  hang?: boolean;
}

type Line = string | Error | ScriptedReply;
export type Script = readonly Line[] | ((request: BackendRequest, index: number) => Awaitable<Line>);

export interface ScriptedBackend extends Backend {
  /** Every request so far. */
  readonly requests: readonly BackendRequest[];
}

/** A stand-in for a model, for tests. Each request takes the next line of the script. */
export function scriptedBackend(script: Script, info: Partial<BackendInfo> = {}): ScriptedBackend {
  const requests: BackendRequest[] = [];
  let answered = 0;
  return {
    requests,
    open: async () => ({ id: "scripted", concurrency: Number.POSITIVE_INFINITY, images: true, ...info }),
    async *generate(request) {
      requests.push(request);
      if (request.maxTokens === 0) return yield { type: "finish", reason: "stop" };
      const index = answered++;
      const line = typeof script === "function" ? await script(request, index) : script[index];
      if (line === undefined) {
        throw new CoreAIError("bad-request", `The script has no reply for request ${index + 1}.`);
      }
      const reply =
        typeof line === "string" ? { text: line } : line instanceof Error ? { error: line } : line;

      for (const event of eventsOf(reply)) {
        if (reply.delayMs)
          await orAbort(new Promise((resume) => setTimeout(resume, reply.delayMs)), request.signal);
        request.signal.throwIfAborted();
        yield event;
      }
      if (reply.hang) await orAbort(new Promise(() => {}), request.signal);
      if (reply.error) throw reply.error;
      yield { type: "finish", reason: reply.reason ?? "stop", usage: reply.usage };
    },
    dispose: async () => {},
  };
}

function* eventsOf({ text = [], reasoning, calls = [] }: ScriptedReply): Generator<BackendEvent> {
  if (reasoning) yield { type: "reasoning", text: reasoning };
  for (const chunk of typeof text === "string" ? text.split(/(?<=\S)(?=\s)/) : text)
    yield { type: "text", text: chunk };
  for (const { name, input = {} } of calls) {
    yield { type: "call", name, input: typeof input === "string" ? input : JSON.stringify(input) };
  }
}

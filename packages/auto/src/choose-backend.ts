import { type Backend, CoreAIError } from "@coreai/core";
import { firstToOpen } from "./first-to-open.ts";
import { installHint, need, optional } from "./optional.ts";

export interface BackendChoice {
  /** As the backend that is chosen takes it. Defaults to `COREAI_MODEL`, or to that backend's own. */
  model?: string;
  /** An OpenAI-compatible server. Defaults to `COREAI_URL`. */
  url?: string;
  /** The server's key. With no `url` it asks for OpenAI. For `COREAI_URL`, it defaults to `COREAI_API_KEY`. */
  apiKey?: string;
}

export interface Chosen {
  backend: Backend;
  kind: "server" | "llama.cpp" | "browser";
  model: string | undefined;
  /** What decided it, in words that hold no address and no key. */
  why: string;
}

/** Downloads nothing, and sends nothing anywhere. */
export async function chooseBackend(given: BackendChoice): Promise<Chosen> {
  const env = globalThis.process?.env ?? {};
  const model = given.model ?? (env.COREAI_MODEL || undefined);
  const url = given.url ?? (env.COREAI_URL || undefined);

  async function server(why: string): Promise<Chosen> {
    const { openAI } = need(await optional.openAI(), "@coreai/backend-openai", `A server (${why})`);
    // The environment's key belongs to the environment's server.
    const apiKey = given.apiKey ?? ((url && url === env.COREAI_URL && env.COREAI_API_KEY) || undefined);
    return { backend: openAI({ baseURL: url, model, apiKey }), kind: "server", model, why };
  }

  if (url !== undefined) return server(given.url === undefined ? "COREAI_URL is set" : '"url" is given');
  if (given.apiKey !== undefined) return server('"apiKey" is given');
  if (env.OPENAI_BASE_URL && (await optional.openAI())) return server("OPENAI_BASE_URL is set");

  const isNode = Boolean(globalThis.process?.versions?.node) && typeof document === "undefined";
  const backend = isNode ? (await optional.llamaCpp())?.llamaCpp({ model }) : await inBrowser(model);
  if (backend) return { backend, kind: isNode ? "llama.cpp" : "browser", model, why: "no server is set" };
  // A key that happens to be in the environment is no wish to pay for a player's lines, if there is another way.
  if (env.OPENAI_API_KEY && (await optional.openAI()))
    return server("OPENAI_API_KEY is set, and no local backend is installed");

  const hint = installHint(isNode ? "@coreai/backend-llamacpp" : "@coreai/backend-webllm");
  throw new CoreAIError("bad-request", `There is no backend. ${hint} Or give "url" for a server.`);
}

async function inBrowser(model: string | undefined): Promise<Backend | undefined> {
  const [gpu, cpu] = await Promise.all([optional.webLLM(), optional.wllama()]);
  if (!gpu || !cpu) return undefined;
  if (model?.includes(".gguf")) return cpu.wllama({ model });
  // A model that was named is never swapped for another.
  const runsOnBoth = model === undefined || /^smollm2-(360m|1\.7b)$/i.test(model);
  return runsOnBoth ? firstToOpen(gpu.webLLM({ model }), cpu.wllama({ model })) : gpu.webLLM({ model });
}

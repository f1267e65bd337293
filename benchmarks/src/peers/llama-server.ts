import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session, Setup } from "@coreai/bench";

export interface LlamaServer extends Pick<Session, "pid" | "tokens" | "stop"> {
  url: string;
  headers: Record<string, string>;
  post(path: string, body: object, signal?: AbortSignal): Promise<Response>;
  /** Resolves once it has dropped the requests that were aborted. */
  idle(): Promise<void>;
}

/** Starts llama-server on loopback with its own defaults, but for `more`. */
export async function startLlamaServer(
  { llamaServer, model, threads }: Setup,
  more: string[] = [],
): Promise<LlamaServer> {
  if (!llamaServer) throw new Error("It needs llama-server. Give its path with --llama-server.");
  await checkBuild(llamaServer);
  const port = await freePort();
  const [url, key] = [`http://127.0.0.1:${port}`, randomUUID()];
  const options = [
    "-m",
    model,
    "-t",
    `${threads}`,
    "--port",
    `${port}`,
    "--api-key",
    key,
    "--metrics",
    ...more,
  ];
  const child = spawn(llamaServer, options, { stdio: "ignore" });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());
  // It drops an idle connection just as the next request may be using it.
  const headers = { authorization: `Bearer ${key}`, connection: "close" };

  while (!(await fetch(`${url}/health`, { headers }).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode)
      throw new Error(`llama-server ended. Try it by hand: ${options.join(" ")}`);
    await sleep(100);
  }
  async function metric(name: string): Promise<number> {
    const text = await (await fetch(`${url}/metrics`, { headers })).text();
    return Number(new RegExp(`^llamacpp:${name} (\\S+)`, "m").exec(text)?.[1]);
  }
  return {
    url,
    headers,
    pid: child.pid,
    async post(path, body, signal) {
      const response = await fetch(url + path, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        signal,
      });
      if (!response.ok) throw new Error(`llama-server refused ${path}: ${await response.text()}`);
      return response;
    },
    async idle() {
      while ((await metric("requests_processing")) > 0) await sleep(50);
    },
    tokens: async () => (await metric("prompt_tokens_total")) + (await metric("tokens_predicted_total")),
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** A build without the processor's vector instructions is several times slower, and beating it shows nothing. */
async function checkBuild(path: string): Promise<void> {
  // It describes itself before it looks for the model.
  const probe = spawn(path, ["-lv", "4", "-m", randomUUID(), "--port", `${await freePort()}`], {
    timeout: 30_000,
  });
  let log = "";
  for (const output of [probe.stdout, probe.stderr]) output.on("data", (text) => (log += text));
  await once(probe, "close").catch(() => Promise.reject(new Error(`${path} cannot be run. Check the path.`)));

  const flags = (await readFile("/proc/cpuinfo", "utf8").catch(() => "")).split(/\s/);
  const needed = Object.entries({ AVX2: "avx2", AVX512: "avx512f", DOTPROD: "asimddp" });
  const missing = needed.find(([name, flag]) => flags.includes(flag) && !log.includes(`${name} = 1`))?.[0];
  const advice = "Build it with CMAKE_BUILD_TYPE=Release and GGML_NATIVE=ON.";
  if (log.includes("(debug)")) throw new Error(`${path} is a debug build. ${advice}`);
  if (missing) throw new Error(`${path} does not use ${missing}, which this processor has. ${advice}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

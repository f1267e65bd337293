import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

export const fromSource = [process.execPath, "--conditions=@coreai/source"];

/** Starts a server as a process, and reads its one line. */
export async function launch([program, ...args], options = {}) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const exited = once(child, "close").then(([code]) => code);
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!value) throw new Error(`It ended with ${await exited}: ${errors}`);
  const { port, token } = JSON.parse(value);
  return { child, exited, port, token, url: `http://127.0.0.1:${port}` };
}

import { execFile } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { temporaryFolder } from "./smithy.ts";
import { clients } from "./vectors.ts";

export async function run(program, args, { input = "", ...options } = {}) {
  const running = promisify(execFile)(program, args, { timeout: 250_000, ...options });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  return stdout;
}

/** Compiles the C# client with these of its other files, and gives the program's path. */
export async function compile(...more) {
  const cwd = join(clients, "csharp");
  const program = join(temporaryFolder(), "game.exe");
  await run("mcs", ["-warnaserror", `-out:${program}`, ...globSync("Runtime/*.cs", { cwd }), ...more], {
    cwd,
  });
  return program;
}

export const blacksmith = ["Samples~/Console/Program.cs", "Samples~/Blacksmith/Smithy.cs"];

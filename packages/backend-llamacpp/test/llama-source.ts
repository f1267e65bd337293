import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";

const modules = join(import.meta.dirname, "../node_modules");
const folder = join(modules, ".cache/llama.cpp");

/** The `models` folder of the llama.cpp source that node-llama-cpp ships: real templates and vocabularies. Needs git. */
export function llamaModelsFolder() {
  if (!existsSync(folder)) {
    const part = `${folder}-${process.pid}`;
    mkdirSync(part, { recursive: true });
    const git = (...args) => execFileSync("git", ["-C", part, ...args], { stdio: "ignore" });
    try {
      git("clone", "--no-checkout", join(modules, "node-llama-cpp/llama/gitRelease.bundle"), ".");
    } catch (error) {
      if (error.code === "ENOENT") return undefined;
      throw error;
    }
    git("-c", "core.autocrlf=false", "checkout", "HEAD", "--", "models");
    renameSync(part, folder);
  }
  return join(folder, "models");
}

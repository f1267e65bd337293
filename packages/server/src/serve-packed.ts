import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Backend } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { type GameModule, serve } from "./serve.ts";

export interface Packed {
  folder: string;
  /** These two are relative to the folder. */
  paths: string[];
  model?: string;
  game: GameModule;
  backend(options: { model?: string; threads?: number }): Backend;
}

/** The program in a folder that `pack` wrote. */
export async function servePacked({ folder, paths, model, game, backend }: Packed): Promise<void> {
  try {
    const text = { type: "string" } as const;
    const { values } = parseArgs({
      options: {
        data: text,
        port: text,
        threads: text,
        origin: { ...text, multiple: true },
        sidecar: { type: "boolean" },
      },
    });
    // A game's own folder is often read-only, and is replaced by an update.
    if (!values.data) throw new Error("Name the folder for histories and saves with --data.");
    const number = (given?: string) => (given === undefined ? undefined : Number(given));
    await serve({
      game,
      paths: paths.map((path) => join(folder, path)),
      backend: () => backend({ model: model && join(folder, model), threads: number(values.threads) }),
      database: values.data,
      port: number(values.port),
      origins: values.origin,
      sidecar: values.sidecar,
    });
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

import { pathToFileURL } from "node:url";
import { CoreAIError } from "@coreai/core";
import { isObject, messageOf } from "@coreai/tools";
import type { Contenders } from "./contender.ts";
import { ours } from "./ours.ts";

export async function loadContenders(peers: string | undefined): Promise<Contenders> {
  if (peers === undefined) return ours;
  const fault = (text: string) => new CoreAIError("bad-request", `The peers module ${peers} ${text}`);
  const module = await import(pathToFileURL(peers).href).catch((error: unknown) =>
    Promise.reject(fault(`cannot be loaded: ${messageOf(error)}`)),
  );
  if (!isObject(module.default)) throw fault("must export its contenders, by name, as its default.");
  return { ...ours, ...module.default };
}

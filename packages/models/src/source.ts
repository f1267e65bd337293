import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CoreAIError } from "@coreai/core";
import { catalogue } from "./catalogue.ts";

export interface HubSource {
  kind: "hub";
  name: string;
  repo: string;
  /** A file of the repository, or a quantisation such as `Q4_K_M`. */
  pick?: string;
}
export type RemoteSource = HubSource | { kind: "url"; name: string; url: URL };
export type Source = RemoteSource | { kind: "path"; path: string };

const hubName = /^(hf:)?(\w[\w.-]*\/\w[\w.-]*)(?::(\w+)|\/([\w./+-]+\.gguf))?$/i;

/** Tells a path from a URL from a hub name. A mistyped path must not be sent to the hub. */
export function parseSource(model: string | URL): Source {
  const written = String(model).trim();
  if (written.startsWith("file:")) return { kind: "path", path: fileURLToPath(written) };
  const url = /^https?:\/\//i.test(written) && URL.parse(written);
  // The query and the user name may hold a secret, so they stay out of the name.
  if (url) return { kind: "url", url, name: url.origin + url.pathname };

  const path = resolve(written.replace(/^~(?=[\\/])/, homedir()));
  const text = catalogue.find(({ alias }) => alias === written.toLowerCase())?.source ?? written;
  const [, prefix, repo, quantisation, file] = hubName.exec(text) ?? [];
  const looksLocal = /\.gguf$/i.test(text) && !prefix && !(file && /gguf$/i.test(repo ?? ""));
  if (repo && !looksLocal && (text !== written || !existsSync(path))) {
    const pick = file ?? quantisation?.toUpperCase();
    return { kind: "hub", repo, pick, name: pick ? `${repo}${file ? "/" : ":"}${pick}` : repo };
  }
  if (/[\\/]|\.gguf$/i.test(written) || (written && existsSync(path))) return { kind: "path", path };

  const aliases = catalogue.map(({ alias }) => alias).join(", ");
  throw new CoreAIError(
    "model",
    `"${written}" is not a model. Give the path of a .gguf file, a URL, a hub name such as owner/name, or one of: ${aliases}.`,
  );
}

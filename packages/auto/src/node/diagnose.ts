import { messageOf } from "@coreai/tools";
import { type Chosen, chooseBackend } from "../choose-backend.ts";
import { installHint, optional, type PackageName } from "../optional.ts";
import { type Hardware, modelThatFits, readHardware } from "./hardware.ts";

export interface Feature {
  name: string;
  package: PackageName;
  status: "lit" | "absent" | "broken";
  /** What to do about one that is not lit. */
  advice?: string;
}

export interface Diagnosis {
  features: Feature[];
  /** What `ask` would use, or why it would fail. */
  backend: Omit<Chosen, "backend"> | { error: string };
  hardware: Hardware;
  fits: { model: string; why: string };
}

/** What `@coreai/auto` finds on this machine. It downloads nothing, calls no server, and holds no key. */
export async function diagnose(): Promise<Diagnosis> {
  const hardware = readHardware();
  async function loadLocal() {
    const module = await optional.llamaCpp();
    hardware.gpu = await module?.findGpu();
    return module;
  }
  const features = await Promise.all([
    check("local models", "@coreai/backend-llamacpp", loadLocal),
    check("servers", "@coreai/backend-openai", optional.openAI),
    check("browser models", "@coreai/backend-webllm", optional.webLLM),
    check("memory", "@coreai/memory", optional.memory),
    check("skills", "@coreai/skills", optional.skills),
    check("Lua", "@coreai/lua", optional.lua),
  ]);
  const backend = await chooseBackend({}).then(
    ({ kind, model, why }) => ({ kind, model, why }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  return { features, backend, hardware, fits: modelThatFits(hardware) };
}

function check(name: string, from: PackageName, load: () => Promise<unknown>): Promise<Feature> {
  const feature = { name, package: from };
  return load().then(
    (module) =>
      module ? { ...feature, status: "lit" } : { ...feature, status: "absent", advice: installHint(from) },
    (error: unknown) => ({ ...feature, status: "broken", advice: messageOf(error) }),
  );
}

import "@coreai/chat-ui";
import {
  type Backend,
  type CoreAIError,
  createRuntime,
  type Progress,
  type Runtime,
  type RuntimeOptions,
} from "@coreai/core";
import { z } from "zod";
import { element } from "./element.ts";
import { showHeader } from "./header.ts";
import { backendOf, type ModelChoice, readChoice, sourcesOf } from "./model-choice.ts";

// zod otherwise tries `eval` as each schema is made, which the page's policy reports.
z.config({ jitless: true });

export interface Frame {
  /** A runtime on the model that the player chose. */
  ai: Runtime;
  /**
   * Call it once the agents exist. It loads the model and warms up those named, or all, and shows the
   * progress or the failure. It resolves with whether the model is ready.
   */
  prepare(agents?: readonly string[]): Promise<boolean>;
}

const stages = {
  download: "Downloading",
  verify: "Checking",
  convert: "Converting",
  load: "Loading",
  warm: "Warming up",
};

/** Made when it is first opened, so that a bad choice fails where the page can say so. */
function chosenBackend(choice: ModelChoice, onOpen: (id: string) => void): Backend {
  let backend: Backend | undefined;
  async function made(): Promise<Backend> {
    backend ??= await backendOf(choice);
    return backend;
  }
  return {
    async open(options) {
      const info = await (await made()).open(options);
      onOpen(info.id);
      return info;
    },
    generate: (request) => (backend as Backend).generate(request),
    forget: async (cacheKey, options) => (await made()).forget?.(cacheKey, options),
    dispose: async (options) => backend?.dispose(options),
  };
}

/** Gives a demo's page its header, its model and the F10 overlay. */
export async function openFrame(options: Omit<RuntimeOptions, "backend"> = {}): Promise<Frame> {
  const choice = readChoice();
  const content = `connect-src ${sourcesOf(choice)}`;
  document.head.append(element("meta", { httpEquiv: "Content-Security-Policy", content }));

  const button = showHeader();
  const banner = element("div", { className: "banner", role: "status" });
  button.after(banner);
  const showName = (id: string) => button.replaceChildren(element("span", {}, id.replace(/^.*\//, "")));
  const overlay = element("coreai-overlay");
  const backend = overlay.watch(chosenBackend(choice, showName));
  const ai = createRuntime({ ...options, backend });
  overlay.runtime = ai;
  document.body.append(overlay);

  function showProgress(progress: Progress): void {
    if (progress.stage === "notice") {
      button.title = progress.message;
      banner.replaceChildren(progress.message);
      return;
    }
    const { stage, name, done, total } = progress;
    const label = `${stages[stage]} ${name}`;
    // The text is left alone while only the bar moves, or a screen reader would repeat it.
    if (banner.textContent !== label)
      banner.replaceChildren(label, element("progress", { ariaLabel: label }));
    if (done > 0 && total > 0) banner.lastElementChild?.setAttribute("value", String(done / total));
  }

  async function prepare(agents?: readonly string[]): Promise<boolean> {
    button.dataset.state = "loading";
    showProgress({ stage: "load", name: "the model", done: 0, total: 0 });
    try {
      await ai.prepare({ agents, onProgress: showProgress });
    } catch (error) {
      button.dataset.state = "failed";
      const isUnserved = choice.kind === "local" && (error as CoreAIError).code === "server";
      const hint = isUnserved ? " The local model needs the demo server to be running." : "";
      banner.replaceChildren(
        element("span", {}, `${(error as Error).message}${hint}`),
        element("button", { onclick: () => location.reload() }, "Try again"),
        element("button", { onclick: () => button.click() }, "Choose a model"),
      );
      return false;
    }
    button.dataset.state = "ready";
    banner.replaceChildren();
    return true;
  }

  return { ai, prepare };
}

import type { Agent, Runtime } from "@coreai/core";
import { element, find } from "../shell/element.ts";
import { createEditor } from "./editor.ts";
import { createManual } from "./manual.ts";
import { createModList } from "./mod-list.ts";
import type { Workshop } from "./workshop.ts";

interface Fault {
  message: string;
  line?: number;
}

/** Fills the page's `.mods`: the list, and the Lua of one mod with its versions. `starter` is a new mod's source. */
export function showMods(workshop: Workshop, starter: string): void {
  const { lua, examples } = workshop;
  /** Edits that have not run, which outlast a look at another mod. */
  const drafts = new Map<string, string>();
  const faults = new Map<string, Fault>();
  /** The time of each mod's last error before its present version. */
  const staleUntil = new Map<string, number>();
  const own: string[] = [];
  let name = Object.keys(examples)[0] ?? "";
  /** An earlier version that is being looked at. */
  let viewed: number | undefined;

  const savedSource = (mod: string) => (workshop.find(mod) ? lua.mods.read(mod) : (examples[mod] ?? starter));
  const sourceOf = (mod: string) => drafts.get(mod) ?? savedSource(mod);

  function select(mod: string, version?: number) {
    [name, viewed] = [mod, version];
    render();
  }

  async function attempt(mod: string, change: Promise<unknown>) {
    faults.delete(mod);
    // Not drawn yet, or a switch that was just turned would jump back until the change is done.
    [name, viewed] = [mod, undefined];
    await change.catch((error: Fault) => faults.set(mod, error));
    if (drafts.get(mod) === savedSource(mod)) drafts.delete(mod);
    render();
  }

  const apply = () =>
    attempt(name, viewed === undefined ? workshop.run(name, sourceOf(name)) : workshop.revert(name, viewed));

  const list = createModList(workshop, {
    select,
    turn: (mod, on) => void attempt(mod, on ? workshop.run(mod, sourceOf(mod)) : workshop.switchOff(mod)),
  });
  const editor = createEditor((source) => {
    drafts.set(name, source);
    faults.delete(name);
    select(name);
  });
  editor.field.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void apply();
  };
  const title = element("h3");
  const versions = element("select", {
    ariaLabel: "Version",
    onchange: () => select(name, versions.selectedIndex === 0 ? undefined : Number(versions.value)),
  });
  const run = element("button", { className: "primary", title: "Ctrl+Enter", onclick: apply });
  const undo = element("button", { onclick: () => attempt(name, workshop.undo()) }, "Undo");
  const status = element("p", { role: "status" });

  function addMod() {
    let number = 1;
    while (own.includes(`my-mod-${number}`) || workshop.find(`my-mod-${number}`)) number++;
    own.push(`my-mod-${number}`);
    select(`my-mod-${number}`);
    editor.field.focus();
  }

  function render() {
    const mod = workshop.find(name);
    const history = mod ? lua.mods.versions(name).reverse() : [];
    const old = history.find(({ version }) => version === viewed);
    const latest =
      mod && lua.mods.diagnostics(name).findLast(({ time }) => time > (staleUntil.get(name) ?? -1));
    const fault = old ? undefined : (faults.get(name) ?? (drafts.has(name) ? undefined : latest));
    const isRunning = mod?.status === "running";
    const state = drafts.has(name) ? "Edited. Run it to apply the change." : isRunning ? "Running." : "Off.";

    list.show(name, own);
    editor.show(old?.source ?? sourceOf(name), fault?.line);
    title.textContent = `${name}.lua`;
    if (versions.dataset.of !== `${name} ${mod?.version}`)
      versions.replaceChildren(
        ...history.map(({ version }) => element("option", { value: String(version) }, `v${version}`)),
      );
    versions.dataset.of = `${name} ${mod?.version}`;
    versions.value = String(viewed ?? mod?.version);
    undo.disabled = !workshop.canUndo();
    versions.hidden = !mod;
    run.textContent = old ? `Revert to v${old.version}` : "Run";
    status.textContent = fault?.message.slice(0, 300) ?? (old ? "An earlier version." : state);
    status.className = fault ? "fault" : isRunning && !old && !drafts.has(name) ? "running" : "";
  }

  workshop.onChange((changed) => {
    if (changed && workshop.find(changed)?.status === "running") {
      staleUntil.set(changed, lua.mods.diagnostics(changed).at(-1)?.time ?? -1);
      faults.delete(changed);
    }
    // The player is not taken away from what they are typing.
    if (changed && document.activeElement !== editor.field) select(changed);
    else render();
  });

  const manual = createManual(lua);
  const heading = element(
    "div",
    { className: "heading" },
    element("h2", {}, "Mods"),
    undo,
    element("button", { onclick: addMod }, "New"),
  );
  const help = element("button", { popoverTargetElement: manual }, "API");
  find(".mods", HTMLElement).append(
    element("div", { className: "shelf" }, heading, list.root),
    element(
      "div",
      { className: "desk" },
      element("div", { className: "heading" }, title, help, versions, run),
      editor.root,
      status,
    ),
    manual,
  );
  render();
}

/** Fills the page's chat, and has the panel follow what its agent does. */
export function showChat(
  ai: Runtime,
  agent: Agent,
  workshop: Workshop,
  suggestions: readonly string[],
): void {
  Object.assign(find("coreai-chat", HTMLElement), { agent, suggestions });
  ai.on((event) => event.type === "result" && workshop.notice());
}

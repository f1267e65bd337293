import type { Lua } from "@coreai/lua";
import { element } from "../shell/element.ts";

/** A popover with the manual that the model gets, less its opening line and the types of plain values. */
export function createManual(lua: Lua): HTMLElement {
  const entries = (lua.instructions ?? "")
    .split("\n")
    .slice(1)
    .map((entry) => {
      const [signature = "", meaning = ""] = entry.split(" -- ");
      const short = signature.replace(/: (?:number|integer|string)(?: \([^)]*\))?/g, "");
      return element("p", {}, element("code", {}, short), element("small", {}, meaning));
    });
  const manual = element("div", { className: "manual panel", popover: "auto" });
  const close = element("button", { popoverTargetElement: manual }, "Close");
  manual.append(
    element("div", { className: "heading" }, element("h3", {}, "What a mod can call"), close),
    ...entries,
  );
  return manual;
}

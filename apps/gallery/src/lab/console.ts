import type { Lua } from "@coreai/lua";
import { element, find } from "../shell/element.ts";

const examples = {
  Spiral: `spawn{ shape = "empty", name = "spiral" }
for i = 0, 23 do
  local x = 7 + math.cos(i / 2) * 2
  local z = 2 + math.sin(i / 2) * 2
  local step = spawn{ shape = "cube",
    color = i % 2 == 0 and "gold" or "coral",
    position = { x, i * 0.3, z },
    scale = { 1, 0.3, 1 } }
  set_parent(step.object, "spiral")
end`,
  Bounce: `for i = 1, 5 do
  local ball = spawn{ shape = "sphere",
    color = "turquoise",
    position = { i * 1.5 - 7, 4 + i, 7 } }
  set_body{ object = ball.object,
    bounce = 0.8 }
end`,
  "Day and night": `-- This needs the full tier.
local from = sky.hour - time()
on("tick", function()
  sky.hour = (from + time()) % 24
end)`,
};

export interface Console {
  /** Puts a script where the player can change it and run it again. */
  edit(source: string): void;
  report(text: string, failed: boolean): void;
}

export function createConsole(run: (source: string) => ReturnType<Lua["run"]>): Console {
  const editor = find(".console textarea", HTMLTextAreaElement);
  const output = find(".console output", HTMLOutputElement);
  const edit = (source: string) => {
    editor.value = source;
  };
  const report = (text: string, failed: boolean) => {
    output.value = text;
    output.dataset.failed = `${failed}`;
  };

  edit(examples.Spiral);
  for (const [name, source] of Object.entries(examples))
    find(".console .chips", HTMLElement).append(element("button", { onclick: () => edit(source) }, name));
  find("#run", HTMLElement).onclick = async () => {
    report("", false);
    try {
      const value = await run(editor.value);
      const written = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? `${each}` : each));
      report(written ?? "Done.", false);
    } catch (error) {
      report((error as Error).message, true);
    }
  };
  return { edit, report };
}

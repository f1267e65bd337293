import type { Lua } from "@coreai/lua";
import { element, find } from "../shell/element.ts";

const examples = {
  Spiral: `local colors = { "tomato", "orange", "gold", "turquoise" }
for i = 0, 23 do
  local x, z = math.cos(i / 2) * 2, math.sin(i / 2) * 2
  spawn{ shape = "cube", color = colors[i % 4 + 1],
    position = { x + 6, i * 0.3, z + 5 },
    scale = { 1, 0.3, 1 } }
end`,
  Bounce: `for i = 1, 5 do
  local ball = spawn{ shape = "sphere", color = "coral",
    position = { i * 1.5 - 7, 4 + i, 7 } }
  set_body{ object = ball.name, bounce = 0.8 }
end`,
  "Day and night": `-- This needs the full tier.
sky.hour = 18
on("tick", function()
  sky.hour = time() * 1.5 % 24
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

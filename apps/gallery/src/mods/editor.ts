import { element } from "../shell/element.ts";

export interface Editor {
  root: HTMLElement;
  field: HTMLTextAreaElement;
  /** `faultyLine` counts from 1. */
  show(source: string, faultyLine?: number): void;
}

const tokens =
  /(?<comment>--.*)|(?<text>"[^"]*"|'[^']*')|(?<keyword>\b(?:and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b)|(?<number>\b\d[\d.]*)|(?<call>\w+(?= ?[({]))|\w+|./g;

function coloured(line: string): (HTMLElement | string)[] {
  return Array.from(line.matchAll(tokens), ({ 0: text, groups = {} }) => {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    return className ? element("span", { className }, text) : text;
  });
}

/** A plain text field, laid with clear letters over a coloured copy of its Lua. */
export function createEditor(onEdit: (source: string) => void): Editor {
  const copy = element("pre", { ariaHidden: "true" });
  const field = element("textarea", {
    ariaLabel: "Lua source",
    spellcheck: false,
    autocapitalize: "off",
    oninput: () => onEdit(field.value),
  });
  return {
    root: element("div", { className: "editor" }, element("div", {}, copy, field)),
    field,
    show(source, faultyLine) {
      if (field.value !== source) field.value = source;
      const lines = field.value.split("\n");
      copy.replaceChildren(
        ...lines.map((line, index) =>
          element("div", { className: index + 1 === faultyLine ? "faulty" : "" }, ...coloured(line)),
        ),
      );
    },
  };
}

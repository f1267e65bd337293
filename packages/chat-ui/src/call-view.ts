import type { Call, Json, Outcome } from "@coreai/core";
import { html, nothing, type TemplateResult } from "lit";

const longestChars = 4000;

export interface ShownCall extends Call {
  outcome?: Outcome;
}

function show(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function cut(text: string): string {
  return text.length > longestChars ? `${text.slice(0, longestChars)}…` : text;
}

function fieldsOf(input: Json): [string, Json][] {
  return typeof input === "object" && !Array.isArray(input) ? Object.entries(input ?? {}) : [["", input]];
}

/** `sell_item` and `sellItem` are both "Sell item". */
export function titleOf(name: string): string {
  const words = name.replace(/[_-]+|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A call's values on one line. */
export function gistOf({ input }: Call): string {
  return fieldsOf(input)
    .map(([, value]) => show(value))
    .join(", ")
    .slice(0, 120);
}

export function outcomeText(outcome: Outcome): string {
  return cut(outcome.status === "ok" ? show(outcome.value ?? "") : outcome.message);
}

/** The whole input, never cut: a player may be asked to approve it. */
export function inputView({ input }: Call): TemplateResult | typeof nothing {
  const fields = fieldsOf(input);
  if (fields.length === 0) return nothing;
  return html`<dl class="fields">${fields.map(
    ([name, value]) => html`<dt>${name}</dt><dd><pre dir="auto">${show(value)}</pre></dd>`,
  )}</dl>`;
}

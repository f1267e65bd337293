import type { BackendRequest, Message } from "@coreai/core";
import { html, nothing, svg, type TemplateResult } from "lit";
import { outcomeText } from "../call-view.ts";
import { icon } from "../icons.ts";
import { type Figures, type TurnRecord, turnsInLastMinute } from "./figures.ts";
import type { OverlayLabels } from "./labels.ts";

export type Prompt = Pick<BackendRequest, "system" | "tools" | "messages">;

const messagesShown = 40;
const number = (value: number, digits = 0) =>
  value.toLocaleString(undefined, { maximumFractionDigits: digits });
const time = (ms: number) => (ms < 1000 ? `${number(ms)} ms` : `${number(ms / 1000, 1)} s`);

export function figuresView(figures: Figures, labels: OverlayLabels): TemplateResult {
  const { usage, open, speeds, firstTokenMs } = figures;
  const about = usage.estimated ? "≈" : "";
  const speed = speeds.at(-1);
  const tiles = {
    tokensIn: about + number(usage.inputTokens),
    tokensOut: about + number(usage.outputTokens),
    cacheHits: usage.inputTokens > 0 && `${number((100 * usage.cachedTokens) / usage.inputTokens)}%`,
    speed: speed !== undefined && number(speed, 1),
    firstToken: firstTokenMs !== undefined && time(firstTokenMs),
    cost: usage.cost?.toLocaleString(undefined, { maximumSignificantDigits: 4 }),
    turnRate: number(turnsInLastMinute(figures, performance.now())),
    queue: `${[...open.values()].filter((turn) => turn.waiting).length} / ${open.size}`,
    errors: number(figures.failures),
  };
  const fastest = Math.max(...speeds);
  return html`<dl class="tiles">${Object.entries(tiles).map(
    ([name, value]) =>
      html`<div><dt>${labels[name as keyof typeof tiles]}</dt><dd dir="ltr">${value || "–"}</dd></div>`,
  )}</dl>
  <svg class="speeds" viewBox="0 0 40 1" preserveAspectRatio="none" aria-hidden="true" ?hidden=${speeds.length < 2}>${speeds.map(
    (each, index) => svg`<rect x=${index} y=${1 - each / fastest} width=".7" height="1" />`,
  )}</svg>`;
}

export function turnView({
  agent,
  player,
  backend,
  ms = 0,
  ending,
  calls,
  text,
}: TurnRecord): TemplateResult {
  return html`<p class="muted" dir="auto">${[`${player} → ${agent}`, backend, time(ms), ending].filter(Boolean).join(" · ")}</p>
    ${calls.map(
      ({ name, input, outcome }) => html`<div class="call">${icon(outcome.status)}
        <pre dir="ltr">${name}(${JSON.stringify(input)})<br /><span class="muted">${outcome.status}: ${outcomeText(outcome)}</span></pre>
      </div>`,
    )}
    <p class="speech" dir="auto">${text.trim()}</p>`;
}

function contentOf(message: Message): string {
  if (message.role === "note") return message.text;
  if (message.role === "tool") return outcomeText(message.outcome);
  const lines =
    message.role === "user"
      ? message.content.map((part) => (part.type === "text" ? part.text : `[${part.type}]`))
      : [message.text, ...message.calls.map(({ name, input }) => `${name}(${JSON.stringify(input)})`)];
  return lines.join("\n").trim();
}

export function promptView({ system, tools, messages }: Prompt): TemplateResult {
  const row = (role: string, text: string) => html`<dt>${role}</dt><dd><pre dir="auto">${text}</pre></dd>`;
  const left = messages.length - messagesShown;
  return html`<dl class="prompt">
    ${system.map((text) => row("system", text))}
    ${tools.length > 0 ? row("tools", tools.map(({ name, description }) => `${name}: ${description}`).join("\n")) : nothing}
    ${left > 0 ? row("…", `+${number(left)}`) : nothing}
    ${messages.slice(-messagesShown).map((message) => row(message.role, contentOf(message)))}
  </dl>`;
}

import type { TurnEvent } from "@coreai/core";
import {
  type CSSResultGroup,
  css,
  html,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
} from "lit";
import { type ChatStream, eventOf, spoken } from "./chat-agent.ts";
import { oncePerFrame } from "./frames.ts";
import { dots } from "./icons.ts";
import { theme } from "./theme.ts";

const styles = css`
  :host {
    --_paper: var(--coreai-bubble-background, #fffaf0);
    position: absolute; left: 50%; top: 0; pointer-events: none;
    color: var(--coreai-bubble-text, #241d18);
    font-size: var(--coreai-font-size, 14px);
  }
  :host([pinned]) { inset: 0; overflow: clip; container-type: size; }
  .whole { opacity: 0; visibility: hidden; transition: opacity .2s, visibility .2s; }
  .whole.open { opacity: 1; visibility: inherit; }
  .balloon, .tail { position: absolute; left: 0; top: 0; background: var(--_paper); }
  .balloon {
    width: max-content; min-width: 3em; max-width: min(var(--coreai-bubble-width, 17em), 100cqw - 16px);
    padding: .5em .8em; border-radius: calc(var(--_radius) * .8); line-height: 1.35;
    box-shadow: 0 4px 14px #0006; translate: -50% calc(-100% - 8px);
  }
  .tail { width: 16px; height: 9px; clip-path: polygon(0 0, 100% 0, 50% 100%); translate: -50% -100%; }
  /* A percentage here is of the balloon, so it stays in the parent and nothing has to be measured. */
  :host([pinned]) .balloon {
    translate: clamp(8px, var(--_x) - 50%, 100cqw - 100% - 8px) clamp(8px, var(--_y) - 100% - 8px, 100cqh - 100% - 8px);
  }
  :host([pinned]) .tail { translate: clamp(18px, var(--_x) - 50%, 100cqw - 34px) calc(var(--_y) - 100%); }
  b { display: block; font-size: .8em; color: color-mix(in srgb, var(--_accent) 35%, currentColor); }
  .lines { display: flex; flex-direction: column-reverse; max-height: 6lh; overflow: hidden; }
  p { white-space: pre-wrap; overflow-wrap: anywhere; }
`;

/** A speech bubble. It sits over its positioned parent, or where `pin` puts it inside that parent. */
export class CoreAIBubble extends LitElement {
  static override styles: CSSResultGroup = [theme, styles];
  static override properties: PropertyDeclarations = {
    name: {},
    lingerMs: { type: Number, attribute: "linger-ms" },
  };

  declare name?: string;
  /** How long a finished line stays. Defaults to the time that it takes to read. */
  declare lingerMs?: number;

  #text = "";
  #state: "hidden" | "speaking" | "done" = "hidden";
  #timer?: ReturnType<typeof setTimeout>;
  #reading?: AsyncIterator<unknown>;
  readonly #redraw = oncePerFrame(() => this.requestUpdate());

  /** The line that is showing, or "". */
  get text(): string {
    return this.#state === "hidden" ? "" : this.#text.trim();
  }

  /** Points the tail at a place in the parent, in CSS pixels. Cheap enough for every frame. */
  pin(x: number, y: number): void {
    this.toggleAttribute("pinned", true);
    this.style.setProperty("--_x", `${Math.round(x)}px`);
    this.style.setProperty("--_y", `${Math.round(y)}px`);
  }

  /** Says a line or reads a stream, in place of the last. Resolves with what was shown, and rejects as the stream does. */
  async speak(line: string | ChatStream): Promise<string> {
    this.hide();
    if (typeof line === "string") {
      this.show(line);
      this.finish();
      return line;
    }
    const reading = line[Symbol.asyncIterator]();
    let shown = "";
    this.#reading = reading;
    this.#begin();
    try {
      for (
        let next = await reading.next();
        !next.done && this.#reading === reading;
        next = await reading.next()
      ) {
        this.show(next.value);
        shown = this.#text;
      }
    } catch (error) {
      if (this.#reading === reading) throw error;
    } finally {
      if (this.#reading === reading) this.finish();
    }
    return shown.trim();
  }

  /** Takes one event of a stream that something else is reading. */
  show(piece: TurnEvent<unknown> | string): void {
    const event = eventOf(piece);
    if (this.#state !== "speaking") this.#begin();
    this.#text = spoken(this.#text, event);
    if (event.type === "finish") this.finish();
    this.#redraw();
  }

  /** The line is whole: it lingers, then fades. */
  finish(): void {
    if (this.#state !== "speaking") return;
    this.#state = this.text ? "done" : "hidden";
    const ms = this.lingerMs ?? Math.min(2000 + 55 * this.text.length, 12_000);
    if (Number.isFinite(ms)) this.#timer = setTimeout(() => this.hide(), ms);
    this.#redraw();
  }

  /** Hides it and leaves the stream that `speak` is reading, so that the history keeps only what was shown. */
  hide(): void {
    clearTimeout(this.#timer);
    this.#reading?.return?.().catch(reportError);
    this.#reading = undefined;
    this.#state = "hidden";
    this.#redraw();
  }

  #begin() {
    clearTimeout(this.#timer);
    this.#text = "";
    this.#state = "speaking";
    this.#redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    queueMicrotask(() => this.isConnected || this.hide());
  }

  override render(): TemplateResult {
    const text = this.#text.trim();
    return html`<div class="whole ${this.#state === "hidden" ? "" : "open"}" aria-hidden="true">
        <div class="balloon" part="balloon">
          <b part="name" dir="auto" ?hidden=${!this.name}>${this.name}</b>
          <div class="lines"><p part="text" dir="auto">${text || (this.#state === "speaking" ? dots : "")}</p></div>
        </div>
        <div class="tail" part="tail"></div>
      </div>
      <p class="unseen" role="status">${this.#state === "done" ? [this.name, text].filter(Boolean).join(": ") : ""}</p>`;
  }
}

import { html, type TemplateResult } from "lit";

const paths = {
  send: "M12 19V5m-6 6 6-6 6 6",
  stop: "M8 8h8v8H8zm2 2h4v4h-4zm2 2h0",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  collapse: "m6 9 6 6 6-6",
  close: "m7 7 10 10M17 7 7 17",
  ok: "m5 13 4 4L19 7",
  failed: "m7 7 10 10M17 7 7 17",
  rejected: "M12 4a8 8 0 1 0 .01 0M7 17 17 7",
  unknown: "M9 9a3 3 0 1 1 4 3l-1 2m0 4h0",
  running: "M12 4a8 8 0 1 1-8 8",
};

export function icon(name: keyof typeof paths): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}

export const dots: TemplateResult = html`<span class="dots" aria-hidden="true"><i></i><i></i><i></i></span>`;

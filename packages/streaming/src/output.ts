import type { ParsedCall } from "./calls.ts";

export type ParserEvent =
  | { type: "text" | "reasoning"; text: string }
  | ({ type: "call" } & ParsedCall)
  /** All the text and calls so far were reasoning. Take them back. */
  | { type: "retract" };

/** Collects the parser's events, and keeps the white space around markup out of the speech. */
export interface Output {
  text(text: string): void;
  /** White space that counts only if speech follows it. */
  gap(space: string): void;
  reasoning(text: string): void;
  call(call: ParsedCall): void;
  /** The reply opened its reasoning itself, so what came before is speech. */
  reasoningSeen(): void;
  /** A closing tag came with no opener. */
  reasoningEnded(): void;
  drain(): ParserEvent[];
}

/** With `hold`, nothing comes out until it is known whether the reply began as reasoning. */
export function createOutput(hold: boolean): Output {
  let events: ParserEvent[] = [];
  let holding = hold;
  let settled = false;
  let spoken = "";
  let anyCall = false;
  let pendingGap = "";

  function add(type: "text" | "reasoning", text: string) {
    const last = events.at(-1);
    if (last?.type === type) last.text += text;
    else if (text) events.push({ type, text });
  }

  return {
    text(text) {
      const shown = spoken ? pendingGap + text : text.trimStart();
      pendingGap = "";
      spoken += shown;
      add("text", shown);
    },
    gap(space) {
      pendingGap += space;
    },
    reasoning: (text) => add("reasoning", text),
    call(call) {
      anyCall = true;
      events.push({ type: "call", ...call });
    },
    reasoningSeen() {
      settled = true;
      holding = false;
    },
    reasoningEnded() {
      if (settled) return;
      if (holding) events = [];
      else if (spoken || anyCall) events.push({ type: "retract" });
      add("reasoning", spoken);
      spoken = "";
      this.reasoningSeen();
    },
    drain: () => (holding ? [] : events.splice(0)),
  };
}

import type { SharedEvent } from "@coreai/client";
import type { Outcome } from "@coreai/core";

/** `player` is the one whose turn it is part of. */
export interface Row {
  kind: "line" | "speech" | "sale" | "refusal" | "failure";
  player: string;
  text: string;
}

/** Only a sale is shown, and not a look at the stock. */
function outcomeRows(tool: string | undefined, outcome: Outcome, player: string): Row[] {
  if (tool !== "sell_item") return [];
  return [
    outcome.status === "ok"
      ? { kind: "sale", player, text: String(outcome.value) }
      : { kind: "refusal", player, text: `Nothing was sold to ${player}.` },
  ];
}

/** The log once an event of the shared conversation is taken in. */
export function logAfter(rows: readonly Row[], event: SharedEvent): readonly Row[] {
  if (event.type === "history") {
    let player = "";
    const calls = event.messages.flatMap((message) => ("calls" in message ? message.calls : []));
    return event.messages.flatMap((message): Row | Row[] => {
      if (message.role === "tool")
        return outcomeRows(calls.find(({ id }) => id === message.callId)?.name, message.outcome, player);
      if (message.role !== "user") return message.text ? { kind: "speech", player, text: message.text } : [];
      player = message.player;
      return {
        kind: "line",
        player,
        text: message.content.map((part) => ("text" in part ? part.text : "")).join(""),
      };
    });
  }
  const { player } = event;
  const speaking = rows.at(-1)?.kind === "speech";
  const said = (speaking && rows.at(-1)?.text) || "";
  const speak = (text: string): Row[] => [
    ...(speaking ? rows.slice(0, -1) : rows),
    { kind: "speech", player, text },
  ];
  switch (event.type) {
    case "line":
      return [...rows, { kind: "line", player, text: event.text }];
    case "text":
      return speak(said + event.text);
    case "retract":
      return speak(said.slice(0, -event.text.length));
    case "result":
      return [...rows, ...outcomeRows(event.name, event.outcome, player)];
    case "error":
      return [...rows, { kind: "failure", player, text: event.message }];
    default:
      return rows;
  }
}

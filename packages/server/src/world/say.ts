import { isShared, type Line } from "@coreai/client/protocol";
import type { TurnResult } from "@coreai/core";
import { head, newId } from "@coreai/tools";
import { Refusal } from "../faults.ts";
import type { Context } from "./handlers.ts";
import { publicEvent } from "./rooms.ts";

/** Cuts a turn down to what the client says that it showed. */
export type Trim = (shown: string) => Promise<void>;

const rememberedTurns = 16;

export async function say(
  line: Line,
  { world, caller, session, signal, emit }: Context,
): Promise<TurnResult<unknown>> {
  const { agent: id, text, turn = newId("turn"), state, time, choices, unavailable, ...request } = line;
  const isHost = caller.player === undefined;
  const agent = world.agent(id, isHost);
  if (text.trim() === "") throw new Refusal("bad-request", "The text is empty.");
  if (isHost) world.update(id, { state, time, choices, unavailable }, request.player ?? "player");
  const isHeardByOthers = isShared(request.conversation ?? "");
  // Players choose their own ids, which must not reach one another's turns, nor from a private turn a shared one.
  const ownId =
    caller.player === undefined
      ? turn
      : `${encodeURIComponent(caller.player)}${isHeardByOthers ? "/" : ":"}${turn}`;
  let said = "";

  // What one player has missed in a shared conversation, the others have heard.
  if (session && (isHost || !isHeardByOthers)) {
    session.turns.set(turn, (shown) => agent.heard(ownId, commonStart(said, shown)));
    if (session.turns.size > rememberedTurns)
      session.turns.delete(session.turns.keys().next().value as string);
  }

  let result: TurnResult<unknown> | undefined;
  for await (const event of agent.stream(text, { ...request, id: ownId, signal })) {
    if (event.type === "text") said += event.text;
    if (event.type === "retract") said = said.slice(0, -event.text.length);
    const shown = isHost ? event : publicEvent(event);
    if (shown?.type === "finish") {
      const { type, ...rest } = shown;
      result = { ...rest, turn };
      if (rest.reason === "repeated") session?.turns.delete(turn);
      emit({ type, ...result });
    } else if (shown) emit(shown);
  }
  return result as TurnResult<unknown>;
}

/** So a client can shorten what was said, and never put words in a character's mouth. */
function commonStart(said: string, shown: string): string {
  let length = 0;
  while (length < said.length && said[length] === shown[length]) length++;
  return head(said, length);
}

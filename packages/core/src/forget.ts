import { CoreAIError, type Json, type Scope } from "@coreai/tools";
import type { Content } from "./conversation.ts";
import { type Owners, ownerKey } from "./extension.ts";
import { cancelled } from "./failure.ts";
import { rewriteHistory } from "./history.ts";
import type { Host } from "./host.ts";
import type { Message } from "./message.ts";
import type { Gist } from "./summary.ts";

/** Removes a player, an agent, or what is between the two, from the store and from every cache. */
export async function forget(host: Host, owners: Owners, agents: Iterable<string>): Promise<void> {
  host.life.signal.throwIfAborted();
  const [agent, player] = [owners?.agent, owners?.player].map((id) => (id === undefined ? id : String(id)));
  const marks = ownerKey({ agent, player });
  if (marks.length === 0) throw new CoreAIError("bad-request", 'Name the "player" or the "agent" to forget.');
  const { era, ledger } = host;
  const reason = cancelled("The game called forget().");
  const concerns = (scope: Scope) =>
    (agent ?? scope.agent) === scope.agent && (player ?? scope.player) === scope.player;
  const turns = [...host.admission.turns].filter((turn) => concerns(turn.scope));
  for (const turn of turns) turn.abort(reason);
  await Promise.all(turns.map((turn) => turn.ended.promise));

  era.life.signal.throwIfAborted();
  // In one go, so that an extension which reads its entries again waits until they are gone.
  const erased = ledger.erase(["extension"], (key) => marks.every((mark) => key.includes(mark, 2)));
  for (const extension of host.extensions.keys()) extension.onForget?.({ agent, player });
  const lists = ["conversation", "news"].map((kind) =>
    era.store.list(agent === undefined ? [kind] : [kind, agent]),
  );
  const [, ...entries] = await Promise.all([erased, ...lists]);

  const scopes: Omit<Scope, "player">[] = turns.map((turn) => turn.scope);
  // A backend may hold a conversation that the store does not.
  if (player !== undefined)
    for (const id of agent ? [agent] : agents) scopes.push({ agent: id, conversation: player });
  for (const [[, id = "", conversation], value] of entries.flat()) {
    if (
      conversation !== undefined &&
      (player === undefined || conversation === player || names(value, player))
    )
      scopes.push({ agent: id, conversation });
  }
  const conversations = new Map(scopes.map((scope) => [era.conversationOf(scope), scope.conversation]));
  for (const [conversation, name] of conversations) {
    await rewriteHistory(host, conversation, reason, async () => {
      if (player === undefined || name === player) return conversation.clear();
      await conversation.load();
      const rest = withoutPlayer(conversation.content, player);
      const othersSpoke =
        rest.summary.some(({ players }) => players[0]) || rest.messages.some(({ role }) => role === "user");
      return othersSpoke ? conversation.write(rest) : conversation.clear();
    });
  }
  if (agent !== undefined && player === undefined) await era.newsOf(agent).clear();
  await ledger.purge();
}

function names(value: Json, player: string): boolean {
  if (!Array.isArray(value)) return (value as { player?: string } | null)?.player === player;
  return value.some((gist) => (gist as Gist | null)?.players?.includes(player));
}

/** A shared conversation without one player's turns. Any note of the situation may be about them, and is told afresh. */
function withoutPlayer(content: Content, player: string): Content {
  const isOwn = (message: Message) => "player" in message && message.player === player;
  const turns = new Set(content.messages.flatMap((message) => (isOwn(message) && message.turn) || []));
  const messages = content.messages.filter((message) =>
    message.role === "note" && message.source !== "result"
      ? message.source === "event"
      : !isOwn(message) && !turns.has(message.turn ?? ""),
  );
  const summary = content.summary.filter(({ players }) => !players.includes(player));
  return { ...content, messages, summary, told: {}, opening: undefined };
}

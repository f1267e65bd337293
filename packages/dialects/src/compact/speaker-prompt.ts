import { type BackendRequest, type Json, type SettledCall, type ToolSpec, textOf } from "@coreai/core";
import { isObject } from "@coreai/tools";
import { addText, addUser, type ChatMessage, startChat } from "../chat.ts";
import type { Defuse } from "../defuse.ts";
import { asksOfThePlayer, isQuestion, saidBack } from "./english.ts";
import type { Decision, Entry } from "./entries.ts";
import { watchForRuts } from "./rut.ts";
import { nameInWords, namesAny, wordsOf } from "./words.ts";

// A small model copies any form that it is shown, so this prompt has no call syntax and no JSON. What
// the character did is put in its own mouth, as an aside just before its words: told as a note from
// outside, it is often ignored. Without the two examples, it reads the aside out.

export const examples = `A character in a game talks with a player, in short and natural sentences that are true to the facts. From another game:
Player: I'll have the pony.
(I did it: hire mount, grey pony. hired.) "You've hired the grey pony."
Player: Ring the alarm!
(I did it: ring alarm. rung.) "I've rung the alarm."

In this game:`;
export const exampleWords: readonly string[] = ["pony", "alarm", "rung"];
const toldMe = "You told me";
const answering = "I answer with these facts.";
const manner = "Respond to what the player has just said, and stay in character.";

function inWords(value: Json): string {
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isObject) ? "; " : ", ") || "none";
  if (!isObject(value)) return value === null ? "none" : String(value);
  const fields = Object.entries(value).map(([key, item]) =>
    typeof item === "boolean"
      ? `${item ? "" : "not "}${nameInWords(key)}`
      : `${key.replaceAll("_", " ")}: ${inWords(item as Json)}`,
  );
  return fields.join(", ") || "none";
}

/** The input without the names of its text fields, or a count of one: "20 arrow", or "mule, days 5". */
function inputInWords(input: Json): string[] {
  const fields = Object.entries(isObject(input) ? input : {}).filter(([, value]) => value !== 1);
  const [thing, count, ...others] = fields;
  const isCounted =
    typeof thing?.[1] === "string" && /^(quantity|qty|count|amount|number)$/.test(count?.[0] ?? "");
  if (isCounted && others.length === 0) return [`${count?.[1]} ${thing[1]}`];
  return fields.map(([key, value]) =>
    typeof value === "string" ? value : inWords({ [key]: value as Json }).replace(":", ""),
  );
}

const sentence = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replaceAll('"', "")
    .replace(/[\s.]*$/, ".");

/** The entries of a result that the line names, where that is only some of them. */
function partAskedFor(value: Json, line: string): Json | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const words = wordsOf(line);
  const entries = Object.entries(value);
  const named = entries.filter(([key, item]) => namesAny(words, Array.isArray(value) ? inWords(item) : key));
  if (named.length === 0 || named.length > 2 || named.length === entries.length) return undefined;
  return Array.isArray(value) ? named.map(([, item]) => item) : Object.fromEntries(named);
}

function asideOf(calls: readonly SettledCall[], tools: readonly ToolSpec[], line: string): string {
  const isRead = ({ name }: SettledCall) =>
    tools.some((tool) => tool.name === name && tool.effect === "read");
  const parts = calls.map((call) => {
    const { name, input, outcome } = call;
    const action = [nameInWords(name), ...inputInWords(input)].join(", ");
    if (outcome.status === "unknown") return `I tried to ${action}, and I do not know yet if it worked.`;
    if (outcome.status !== "ok") return `I cannot do that. ${sentence(outcome.message)}`;
    if (!isRead(call)) return `I did it: ${action}. ${sentence(inWords(outcome.value ?? "Done"))}`;
    const part = partAskedFor(outcome.value, line);
    return `I check: ${sentence(inWords(outcome.value))}${part ? ` So, ${sentence(inWords(part))}` : ""}`;
  });
  const failed = calls.some(({ outcome }) => outcome.status !== "ok");
  const intent = failed ? ["I tell the player no, and why."] : calls.every(isRead) ? [answering] : [];
  return [...parts, ...intent].join(" ");
}

function questionOf({ action, values }: NonNullable<Decision["missing"]>): string {
  const needs = values.map(sentence).join(" And ").replace(/[()]/g, "");
  return `I cannot ${action} yet. The player has not told me ${needs} I ask for that.`;
}

/** Shown a player's old words as they were, a small model says them as its own. */
function recollection(note: string, answers: boolean): string {
  const told = note.replace(
    /^The player said (.*?)(, after ".*")?: "(.*)"$/gm,
    (_, when, after = "", words) => `${toldMe} ${when}${after}: ${saidBack(words)}`,
  );
  const text = told.replaceAll('"', "'").replace(/[()]/g, "").replace(/\s+/g, " ");
  return `I remember. ${text}${answers ? ` ${answering}` : ""}`;
}

/**
 * The first word of a reply, where it is not left to the model. Asked what the player once said, a
 * reply that starts with the player goes on to the memory, whatever habit the last replies show.
 */
export function leadIn(line: string, aside: string): string {
  return aside.includes(toldMe) && aside.endsWith(`${answering})`) && asksOfThePlayer(line) ? "You" : "";
}

export function speakerSystem(system: readonly string[], defuse: Defuse): ChatMessage[] {
  return startChat([[examples, ...system, manner].map(defuse).join("\n")]);
}

/** `aside` is on the memories and the calls that the character has yet to speak of. */
export function speakerChat(
  request: BackendRequest,
  entries: readonly Entry[],
  defuse: Defuse,
  missing?: Decision["missing"],
): { chat: ChatMessage[]; aside?: string } {
  const chat = speakerSystem(request.system, defuse);
  const tools = [...request.tools, ...(request.deferred?.tools ?? [])];
  const isInRut = watchForRuts();
  let line = "";
  let unspoken: SettledCall[] = [];
  let recalled: string | undefined;
  const takeAside = (question?: string) => {
    const acted = unspoken.length > 0;
    const parts = [
      ...(recalled ? [recollection(recalled, !acted && isQuestion(line))] : []),
      ...(acted ? [asideOf(unspoken, tools, line)] : []),
      ...(question ? [question] : []),
    ];
    unspoken = [];
    recalled = undefined;
    return parts.length > 0 ? defuse(`(${parts.join(" ")})`) : undefined;
  };

  for (const entry of entries) {
    if (entry.role === "note" && entry.source === "memory") recalled = entry.text;
    else if (entry.role === "note") {
      // These two name tools, which the character would then talk about.
      if (entry.source !== "tools" && entry.source !== "choices")
        addText(chat, "user", `(${defuse(entry.text)})`);
    } else if (entry.role === "user") {
      recalled = undefined;
      const aside = takeAside();
      if (aside) addText(chat, "assistant", aside);
      line = textOf(entry.content);
      // Brackets are the game's voice here, and a player must not borrow it.
      addUser(chat, entry, (text) => defuse(text).replace(/^\s*\(/gm, "“("));
    } else {
      if (entry.text) {
        const hidden = unspoken.length === 0 && isInRut(entry.text);
        const aside = takeAside();
        const spoken = `${aside ? `${aside} ` : ""}"${defuse(entry.text)}"`;
        addText(chat, "assistant", hidden ? "(I reply.)" : spoken);
      }
      unspoken.push(...entry.calls);
    }
  }
  return { chat, aside: takeAside(missing && questionOf(missing)) };
}

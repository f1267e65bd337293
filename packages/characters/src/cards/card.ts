import type { Document } from "@coreai/documents";
import { isObject } from "@coreai/tools";
import { z } from "zod";
import type { Character, Written } from "../character.ts";
import { lorebook, readLorebook } from "./lorebook.ts";
import { expandMacros } from "./macros.ts";

const prose = z.string().nullish();
const cardData = z.object({
  name: z.string().trim().min(1),
  nickname: prose,
  description: prose,
  personality: prose,
  scenario: prose,
  first_mes: prose,
  mes_example: prose,
  system_prompt: prose,
  post_history_instructions: prose,
  character_book: lorebook.nullish(),
});

/** V2 and V3 say so, and V1 has the same fields at its top. */
export function isCard(data: unknown): boolean {
  return isObject(data) && ("spec" in data || "first_mes" in data);
}

/** A card's notes for people, its tags and its assets are left out. */
export function fromCard(read: Document["read"], data: unknown): Written {
  const wrapped = z.object({
    spec: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(["chara_card_v2", "chara_card_v3"])),
    data: cardData,
  });
  const card = isObject(data) && "spec" in data ? read(wrapped).data : read(cardData);
  const name = card.nickname?.trim() || card.name;
  const expand = (text: string | null | undefined) => expandMacros(text ?? "", name);
  const labelled = (label: string, text: string) => text && `${label}: ${text}`;
  const { facts, notices } = readLorebook(card.character_book, expand);
  const examples = examplesIn(card.mes_example ?? "", card.name, expand);
  const instructions = [
    expand(card.system_prompt),
    `You are ${name}.`,
    expand(card.description),
    labelled("Personality", expand(card.personality)),
    labelled("Scenario", expand(card.scenario)),
    expand(card.post_history_instructions),
  ];
  const lists = Object.entries({ greeting: expand(card.first_mes), examples, facts, notices }).filter(
    ([, value]) => value.length > 0,
  );
  return {
    name: card.name,
    instructions: instructions.filter(Boolean).join("\n"),
    ...Object.fromEntries(lists),
  };
}

/** Each talk opens with `<START>`, and each of its lines with `{{user}}:` or `{{char}}:`. */
function examplesIn(
  text: string,
  name: string,
  expand: (text: string) => string,
): NonNullable<Character["examples"]> {
  const labels = `\n${text}`
    .replace(/\r\n?/g, "\n")
    .replaceAll(`\n${name}:`, "\n{{char}}:")
    .replace(/\n(?:you|user):/gi, "\n{{user}}:");
  return labels.split(/<start>/i).flatMap((talk) => {
    let player: string | undefined;
    return talk.split(/^[ \t]{0,8}(?=(?:\{\{(?:user|char)\}\}|<(?:user|bot|char)>):)/im).flatMap((line) => {
      const [label = ""] = /^(?:\{\{\w+\}\}|<\w+>):/.exec(line) ?? [];
      const said = expand(line.slice(label.length));
      const asked = player;
      player = /user/i.test(label) ? said : undefined;
      return said && player === undefined ? { ...(asked && { player: asked }), says: said } : [];
    });
  });
}

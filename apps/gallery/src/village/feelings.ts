import type { Runtime } from "@coreai/core";
import { createPersonality, type Personality, type Reason } from "@coreai/personality";
import { element } from "../shell/element.ts";
import type { Person } from "./people.ts";

/** A purchase is rated by the game, and talk by the rules and the model. */
export function createFeelings(ai: Runtime): Personality {
  const personality = createPersonality({
    events: { custom: { trust: 5, favour: 5, glad: 0.3 } },
    characters: {
      Brynn: { favour: 44, sensitivity: 0.8 },
      Odo: { favour: 60, secrets: [{ text: "You water the ale on fair days.", stage: "friend" }] },
      Pip: { sensitivity: 2, moodSeconds: 60 },
      Finch: { sensitivity: 2.5 },
      Hale: { trust: 40, goals: ["Keep the fair peaceful"] },
      Ysolde: { secrets: [{ text: "You really are a witch, and may admit it.", stage: "acquaintance" }] },
    },
  });
  ai.on((event) => {
    if (event.type !== "result" || event.outcome.status !== "ok" || event.name !== "sell_item") return;
    const { item } = event.input as { item: string };
    personality.rate({ agent: event.agent }, "custom", `Bought: ${item}`).catch(reportError);
  });
  return personality;
}

const signed = (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;

function reasonView({ cause, kind, by, trust, favour }: Reason): HTMLElement {
  const effect = `${kind}, by the ${by}: trust ${signed(trust)}, favour ${signed(favour)}`;
  return element("li", { className: favour < 0 ? "worse" : "better" }, cause, element("small", {}, effect));
}

/** Adds to the overlay why a villager feels as they do. Returns the function that says whose feelings it shows. */
export function showFeelings(personality: Personality, overlay: HTMLElement): (person: Person) => void {
  const panel = element(
    "section",
    { className: "feelings", ariaLabel: "Feelings" },
    "Talk to someone to see how they feel.",
  );
  overlay.append(panel);
  let shown = "";
  return ({ name }) => {
    const { trust, favour, stage, reasons } = personality.relationship({ agent: name });
    const mood = personality.mood(name);
    const levels = Object.entries({ Trust: trust, Favour: favour, Energy: mood.energy }).map(
      ([label, value]) => [label, Math.round(value)] as const,
    );
    const next = JSON.stringify([name, mood.name, levels, reasons]);
    if (next === shown) return;
    shown = next;
    panel.replaceChildren(
      element("h3", {}, `${name}: ${stage}, ${mood.name}`),
      ...levels.map(([label, value]) =>
        element("label", {}, `${label} ${value}`, element("meter", { max: 100, value })),
      ),
      reasons.length > 0
        ? element("ol", {}, ...reasons.slice(-5).reverse().map(reasonView))
        : element("p", {}, "Nothing has moved them yet."),
    );
  };
}

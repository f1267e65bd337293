import type { CoreAIBubble } from "@coreai/chat-ui";
import type { Runtime } from "@coreai/core";
import { type Forge, fighter, type Weapon } from "crafting";
import { smith } from "./cast.ts";
import type { Gossip } from "./gossip.ts";
import { toast } from "./hud.ts";
import { purse } from "./people.ts";

const burnMs = 4000;

/** What comes of Brynn's craft: the hammering, the news of it, and a straw man to try the weapon on. */
export class Smithy {
  isForging = false;
  #struck = { at: Number.NEGATIVE_INFINITY, burns: false };
  readonly #forge: Forge;
  readonly #sign: CoreAIBubble;

  constructor(ai: Runtime, forge: Forge, gossip: Gossip, sign: CoreAIBubble) {
    this.#forge = forge;
    this.#sign = sign;
    ai.on((event) => {
      if (event.agent !== smith) return;
      if (event.type === "call") this.isForging = true;
      if (["result", "finish", "error"].includes(event.type)) this.isForging = false;
      const { weapon } = this;
      if (event.type !== "result" || event.outcome.status !== "ok" || !weapon) return;
      toast(`${weapon.name}\n${weapon.damage} damage · ${weapon.effect}`);
      gossip.start(
        smith,
        `${smith} forged the ${weapon.name} for the traveller.`,
        `${smith} forged the ${weapon.name}.`,
      );
    });
  }

  /** The newest. */
  get weapon(): Weapon | undefined {
    return this.#forge.weaponsOf(purse.player).at(-1);
  }

  get secondsSinceBlow(): number {
    return (performance.now() - this.#struck.at) / 1000;
  }

  get strawBurns(): boolean {
    return this.#struck.burns && performance.now() - this.#struck.at < burnMs;
  }

  /** Runs the Lua that the programmer wrote for the weapon. */
  async strike(): Promise<void> {
    if (!this.weapon) return;
    const straw = fighter("Old Straw", 999);
    const log = await this.#forge.strike(this.weapon, fighter("The traveller", 40), straw);
    this.#struck = { at: performance.now(), burns: straw.ailments.some(({ kind }) => kind === "burn") };
    await this.#sign.speak(log.join(" "));
  }
}

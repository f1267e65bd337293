import type { Situation } from "@coreai/client/protocol";
import type { Choice } from "@coreai/core";

const rememberedPlayers = 10_000;

/** What a remote host has last said of one agent. */
export class Told {
  #state: Situation["state"];
  readonly #states = new Map<string, Situation["state"]>();
  readonly #choices = new Map<string, Record<string, Choice[]>>();
  #unavailable: string[] = [];

  update({ state, choices = {}, unavailable = this.#unavailable }: Situation, player?: string): void {
    for (const [tool, fields] of Object.entries(choices))
      this.#choices.set(tool, { ...this.#choices.get(tool), ...fields });
    this.#unavailable = unavailable;
    if (state === undefined) return;
    if (player === undefined) {
      this.#state = state;
      // Each call leaves a state for its player, who would otherwise never get a later one.
      this.#states.clear();
      return;
    }
    this.#states.delete(player);
    this.#states.set(player, state);
    if (this.#states.size > rememberedPlayers) this.forget(this.#states.keys().next().value as string);
  }

  forget(player: string): void {
    this.#states.delete(player);
  }

  stateFor(player: string): Situation["state"] {
    return this.#states.get(player) ?? this.#state;
  }

  choicesOf(tool: string): Record<string, Choice[]> {
    return this.#choices.get(tool) ?? {};
  }

  offers(tool: string): boolean {
    return !this.#unavailable.includes(tool);
  }
}

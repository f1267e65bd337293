import { quote, type TurnResult } from "@coreai/core";
import type { Memory } from "@coreai/memory";
import { smith } from "./cast.ts";
import { distance } from "./map.ts";
import type { Person } from "./people.ts";
import { beside, face, routeTo } from "./walking.ts";
import type { Rumour, World } from "./world.ts";

const mostRumours = 6;
const farthestErrand = 560;
const whisperSeconds = 1.6;

interface Errand {
  rumour: Rumour;
  teller: Person;
  hearer: Person;
  /** Set once they have met. */
  endsAt?: number;
}

/** Whoever heard a rumour last walks over to the nearest who has not, and that one then remembers it. */
export class Gossip {
  #errands: Errand[] = [];
  readonly #world: World;
  readonly #people: readonly Person[];
  readonly #memory: Memory;

  constructor(world: World, people: readonly Person[], memory: Memory) {
    this.#world = world;
    this.#people = people;
    this.#memory = memory;
  }

  get whisperers(): Person[] {
    return this.#errands.filter(({ endsAt }) => endsAt).map(({ teller }) => teller);
  }

  involves(person: Person): boolean {
    return this.#errands.some(({ teller, hearer }) => person === teller || person === hearer);
  }

  start(witness: string, fact: string, caption: string): void {
    const { rumours } = this.#world;
    if (rumours.some((rumour) => rumour.fact === fact)) return;
    this.#world.rumours = [{ fact, caption, knownBy: [witness] }, ...rumours].slice(0, mostRumours);
  }

  /** A line is worth passing on if the listener's memory kept it, and it was no order or greeting. */
  async overhear({ name }: Person, line: string, { calls }: Pick<TurnResult, "calls">): Promise<void> {
    const kept = (await this.#memory.list({ agent: name })).find(({ text }) => text === line.trim());
    if (!kept || calls.length > 0 || !/\b(I|my|we|our)\b/i.test(line)) return;
    this.start(name, `the traveller said ${quote(kept.text)}`, `“${kept.text}”`);
  }

  /** Calls off every errand, as after a load. */
  stop(): void {
    this.#errands = [];
  }

  /** `busy` is talking with the player, and neither tells nor hears. */
  update(busy?: Person): void {
    this.#errands = this.#errands.filter((errand) => {
      return errand.teller !== busy && errand.hearer !== busy && this.#advance(errand);
    });
    for (const rumour of this.#world.rumours) {
      if (this.#errands.length < 2 && !this.#errands.some((errand) => errand.rumour === rumour))
        this.#send(rumour, busy);
    }
  }

  #send(rumour: Rumour, busy?: Person): void {
    const free = this.#people.filter(
      (each) => each !== busy && !this.involves(each) && each.route.length === 0,
    );
    const unaware = free.filter(({ name }) => !rumour.knownBy.includes(name));
    for (const name of rumour.knownBy.toReversed()) {
      const teller = free.find((person) => person.name === name);
      const [hearer] = teller ? unaware.toSorted((a, b) => distance(a, teller) - distance(b, teller)) : [];
      if (!teller || !hearer || distance(teller.home, hearer) > farthestErrand) continue;
      // The smith does not leave her fire.
      const [walker, host] = name === smith ? [hearer, teller] : [teller, hearer];
      walker.route = routeTo(walker, beside(host, walker));
      this.#errands.push({ rumour, teller, hearer });
      return;
    }
  }

  /** Returns whether the errand goes on. */
  #advance(errand: Errand): boolean {
    const { rumour, teller, hearer } = errand;
    if (teller.route.length + hearer.route.length > 0) return true;
    face(teller, hearer);
    face(hearer, teller);
    errand.endsAt ??= this.#world.seconds + whisperSeconds;
    if (this.#world.seconds < errand.endsAt) return true;

    rumour.knownBy.push(hearer.name);
    const text = `${hearer.name} heard gossip from ${teller.name} that ${rumour.fact}`;
    this.#memory.remember({ agent: hearer.name, text, source: "rumour", importance: 0.8 }).catch(reportError);
    return false;
  }
}

import type { CoreAIBubble, CoreAIChat } from "@coreai/chat-ui";
import type { Runtime } from "@coreai/core";
import type { Memory } from "@coreai/memory";
import type { Inventory } from "@coreai/roles";
import type { Forge } from "crafting";
import { createBarks } from "./barks.ts";
import { traveller } from "./cast.ts";
import { Gossip } from "./gossip.ts";
import { distance, type Point, places } from "./map.ts";
import { type Person, purse } from "./people.ts";
import { Smithy } from "./smithy.ts";
import { Talk } from "./talk.ts";
import { beside, face, follow, routeTo, steer, type Walker } from "./walking.ts";
import { pickUpCoin, type World } from "./world.ts";

const speeds = { player: 230, villager: 95 };
const reach = 90;
const earshot = 130;

interface Parts {
  ai: Runtime;
  world: World;
  goods: Inventory;
  forge: Forge;
  /** Over the straw man. */
  sign: CoreAIBubble;
  people: readonly Person[];
  memory: Memory;
  chat: CoreAIChat;
  bubbleOf(person: Person): CoreAIBubble;
}

interface Prospect {
  place: Point;
  label: string;
  act(): void;
}

/** Who goes where and who talks with whom, from one frame to the next. */
export class Game {
  readonly player: Walker;
  readonly gossip: Gossip;
  readonly talk: Talk;
  readonly smithy: Smithy;
  /** Nobody barks before the model is ready. */
  mayBark = false;
  /** Whom or what the player is walking to. */
  #bound: Person | "straw man" | undefined;
  readonly #parts: Parts;
  readonly #barks: ReturnType<typeof createBarks>;

  constructor(parts: Parts) {
    const { ai, world, people, memory, forge, chat, sign, bubbleOf } = parts;
    this.#parts = parts;
    this.player = { ...world.place, facing: -1, look: traveller, route: [] };
    this.gossip = new Gossip(world, people, memory);
    this.talk = new Talk(chat, bubbleOf, this.gossip);
    this.smithy = new Smithy(ai, forge, this.gossip, sign);
    this.#barks = createBarks(bubbleOf);
  }

  /** The nearest thing to do, if any is within reach. */
  get prospect(): Prospect | undefined {
    const prospects: Prospect[] = this.#parts.people.map((person) => ({
      place: person,
      label: `Talk to ${person.name}`,
      act: () => this.talkTo(person),
    }));
    if (this.smithy.weapon)
      prospects.push({
        place: places.strawMan,
        label: "Strike",
        act: () => this.#strike(),
      });
    const away = ({ place }: Prospect) => distance(place, this.player);
    return prospects.filter((each) => away(each) < reach).sort((a, b) => away(a) - away(b))[0];
  }

  walkTo(place: Point): void {
    this.#bound = undefined;
    this.player.route = routeTo(this.player, place);
  }

  /** Walks up to someone, who waits, and begins to talk. */
  visit(person: Person): void {
    if (person !== this.talk.partner) this.talk.end();
    person.route = [];
    this.player.route = routeTo(this.player, beside(person, this.player));
    this.#bound = person;
    person.agent.anticipate("");
  }

  /** Walks up to the straw man, and strikes it if the player has a weapon. */
  attack(): void {
    this.talk.end();
    this.walkTo(beside(places.strawMan, this.player));
    this.#bound = "straw man";
  }

  #strike(): void {
    this.#bound = undefined;
    face(this.player, places.strawMan);
    this.smithy.strike().catch(reportError);
  }

  talkTo(person: Person): void {
    this.#bound = undefined;
    face(this.player, person);
    this.talk.begin(person);
  }

  /** Puts everyone where a loaded world has them. */
  restart(): void {
    const { world, people, bubbleOf } = this.#parts;
    this.talk.end();
    this.gossip.stop();
    this.#bound = undefined;
    Object.assign(this.player, world.place, { route: [] });
    for (const person of people) {
      Object.assign(person, person.home, { route: [] });
      bubbleOf(person).hide();
    }
  }

  update(seconds: number, direction: Point | undefined): void {
    const { world, goods, people, bubbleOf, chat } = this.#parts;
    const { player, talk } = this;
    world.seconds += seconds;
    if (direction) {
      this.#bound = undefined;
      steer(player, direction, speeds.player * seconds);
    } else follow(player, speeds.player * seconds);
    world.place = { x: player.x, y: player.y };
    const count = pickUpCoin(world);
    if (count > 0) void goods.exchange([{ holder: purse, item: "gold", count }]);

    const awaited = this.#bound === "straw man" ? undefined : this.#bound;
    if (this.#bound && player.route.length === 0) {
      if (awaited) this.talkTo(awaited);
      else this.#strike();
    }
    if (talk.partner && distance(talk.partner, player) > earshot) talk.end();
    const busy = talk.partner ?? awaited;
    this.gossip.update(busy);
    if (talk.partner) this.#barks.hush();
    else if (this.mayBark && !busy) this.#barks.update(people, player);

    const { whisperers } = this.gossip;
    for (const person of people) {
      const isAstray = person.route.length === 0 && distance(person, person.home) > 24;
      const isEngaged = person === busy && !this.smithy.isForging;
      if (isEngaged) face(person, player);
      else if (isAstray && person !== busy && !this.gossip.involves(person))
        person.route = routeTo(person, person.home);
      else if (!person.walking && !this.gossip.involves(person)) person.facing = person.rests;
      follow(person, speeds.villager * seconds);
      const isSpeaking = bubbleOf(person).text !== "" && (person !== talk.partner || chat.busy);
      person.talking = isSpeaking || whisperers.includes(person);
      person.working = !person.walking && !isEngaged && !isAstray && person.facing === person.rests;
    }
  }
}

import type { CoreAIBubble, CoreAIChat } from "@coreai/chat-ui";
import type { Memory } from "@coreai/memory";
import { createBarks } from "./barks.ts";
import { traveller } from "./cast.ts";
import { Gossip } from "./gossip.ts";
import { distance, type Point } from "./map.ts";
import type { Person } from "./people.ts";
import { Talk } from "./talk.ts";
import { beside, face, follow, routeTo, steer, type Walker } from "./walking.ts";
import { pickUpCoin, type World } from "./world.ts";

const speeds = { player: 230, villager: 95 };
const reach = 90;
const earshot = 130;

interface Parts {
  world: World;
  people: readonly Person[];
  memory: Memory;
  chat: CoreAIChat;
  bubbleOf(person: Person): CoreAIBubble;
}

/** Who goes where and who talks with whom, from one frame to the next. */
export class Game {
  readonly player: Walker;
  readonly gossip: Gossip;
  readonly talk: Talk;
  /** Nobody barks before the model is ready. */
  mayBark = false;
  /** Whom the player is walking to. */
  #bound: Person | undefined;
  readonly #parts: Parts;
  readonly #barks: ReturnType<typeof createBarks>;

  constructor(parts: Parts) {
    const { world, people, memory, chat, bubbleOf } = parts;
    this.#parts = parts;
    this.player = { ...world.place, facing: -1, look: traveller, route: [] };
    this.gossip = new Gossip(world, people, memory);
    this.talk = new Talk(chat, bubbleOf, this.gossip);
    this.#barks = createBarks(bubbleOf);
  }

  /** Who is near enough to talk to. */
  get neighbour(): Person | undefined {
    const near = this.#parts.people.filter((person) => distance(person, this.player) < reach);
    return near.sort((a, b) => distance(a, this.player) - distance(b, this.player))[0];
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

  talkTo(person: Person): void {
    this.#bound = undefined;
    this.#barks.hush();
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
    const { world, people, bubbleOf, chat } = this.#parts;
    const { player, talk } = this;
    world.seconds += seconds;
    if (direction) {
      this.#bound = undefined;
      steer(player, direction, speeds.player * seconds);
    } else follow(player, speeds.player * seconds);
    world.place = { x: player.x, y: player.y };
    pickUpCoin(world);

    if (this.#bound && player.route.length === 0) this.talkTo(this.#bound);
    if (talk.partner && distance(talk.partner, player) > earshot) talk.end();
    const busy = talk.partner ?? this.#bound;
    this.gossip.update(busy);
    if (this.mayBark && !busy) this.#barks.update(people, player, world.seconds);

    const { whisperers } = this.gossip;
    for (const person of people) {
      const isAstray = person.route.length === 0 && distance(person, person.home) > 24;
      if (person === busy) face(person, player);
      else if (isAstray && !this.gossip.involves(person)) person.route = routeTo(person, person.home);
      else if (!person.walking && !this.gossip.involves(person)) person.facing = person.rests;
      follow(person, speeds.villager * seconds);
      const isSpeaking = bubbleOf(person).text !== "" && (person !== talk.partner || chat.busy);
      person.talking = isSpeaking || whisperers.includes(person);
      person.working = !person.walking && person !== busy && !isAstray && person.facing === person.rests;
    }
  }
}

import type { Agent, CoreAIError, SettledCall } from "@coreai/core";
import { type Mind, ownerOf } from "./mind.ts";
import { hasReached } from "./notes.ts";
import type { Remark } from "./profile.ts";
import { repeats } from "./society/repeats.ts";

export interface InitiativeOptions {
  /** The player who is near enough to hear this character, if one is. */
  listenerOf(agent: string): string | undefined;
  onRemark(remark: { agent: string; player: string; text: string; calls: SettledCall[] }): void;
  /** The hour of the game's day, for `quietHours`. By default the clock's, in days of 24 hours. */
  hour?(): number;
  /** Defaults to the console. */
  onError?(error: unknown): void;
}

export interface Initiative {
  /** Call it each frame. */
  tick(): void;
  add(agent: Agent): void;
  remove(agent: Agent): void;
  /** For an event of the game's. It passes the same cooldowns and checks, and resolves with whether anything was said or done. */
  remark(agent: Agent, about: string | Remark): Promise<boolean>;
}

/** The game's times of the last remark or talk, and of each subject. */
interface Times {
  last: number;
  subjects: [about: string, at: number][];
}

/** A tick looks at this many characters, each in its turn. */
const perTick = 50;
const kept = 12;

export function noteTalk({ records, now }: Mind, agent: string): void {
  records.put({ agent }, "remarks", {
    subjects: [],
    ...records.get<Times>({ agent }, "remarks"),
    last: now(),
  });
}

/** One character speaks up at a time. */
export function createInitiative(
  mind: Mind,
  agents: readonly Agent[],
  options: InitiativeOptions,
): Initiative {
  const { records, natureOf } = mind;
  const now = () => mind.now();
  const { listenerOf, onRemark, hour = () => (now() / 3_600_000) % 24 } = options;
  const { onError = (error) => console.error("A character's remark failed.", error) } = options;
  const cast = [...agents];
  let [next, isBusy] = [0, false];
  /** A clock that has gone back holds nothing up. */
  const hasPassed = (seconds: number, since = Number.NEGATIVE_INFINITY) =>
    now() - since >= 1000 * seconds || now() < since;

  /** Of the remarks that it may make now, the one that it has left longest. */
  function choose(agent: string, remarks: readonly Remark[]): { remark: Remark; player: string } | undefined {
    const player = remarks.length > 0 && !isBusy && !records.opening ? listenerOf(agent) : undefined;
    if (player === undefined) return undefined;
    const { cooldownSeconds, quietHours: [from, until] = [0, 0] } = natureOf(agent);
    const isQuiet = from <= until ? hour() >= from && hour() < until : hour() >= from || hour() < until;
    const times = records.get<Times>({ agent }, "remarks");
    if (isQuiet || !hasPassed(cooldownSeconds, times?.last)) return undefined;
    const lastOn = new Map(times?.subjects);
    const [remark] = remarks
      .filter(({ about, cooldownSeconds = 300 }) => hasPassed(cooldownSeconds, lastOn.get(about)))
      .filter(({ stage }) => !stage || hasReached(mind, ownerOf({ agent, player }), stage))
      .sort(
        (a, b) =>
          (lastOn.get(a.about) ?? Number.MIN_SAFE_INTEGER) - (lastOn.get(b.about) ?? Number.MIN_SAFE_INTEGER),
      );
    return remark && { remark, player };
  }

  async function speak(agent: Agent, { about, tools }: Remark, player: string): Promise<boolean> {
    const { id } = agent;
    const others =
      records.get<Times>({ agent: id }, "remarks")?.subjects.filter(([subject]) => subject !== about) ?? [];
    const times = { last: now(), subjects: [...others, [about, now()]].slice(-50) };
    records.put({ agent: id }, "remarks", times);
    const stamp = records.get<Times>({ agent: id }, "remarks");
    // A turn that acts is recorded, so that its effect is. A line that is only said may yet be dropped.
    const { text, calls, turn, fallback } = await (tools?.length
      ? agent.ask(`Unasked, see to this now: ${about}`, {
          player,
          priority: "ambient",
          tools,
          toolChoice: "required",
        })
      : agent.ask(`Say one short sentence about ${about}.`, {
          player,
          priority: "ambient",
          toolChoice: "none",
          record: false,
        }));
    const earlier = records.get<string[]>({ agent: id, player }, "said") ?? [];
    const isStale = records.get({ agent: id }, "remarks") !== stamp || listenerOf(id) !== player;
    const spoken = isStale || (!fallback && repeats(text, earlier)) ? "" : text;
    if (tools?.length && !spoken) await agent.heard(turn, "");
    if (!spoken && calls.length === 0) return false;
    if (spoken) records.put({ agent: id, player }, "said", [...earlier, spoken].slice(-kept));
    if (!tools?.length) await agent.append({ speaker: "agent", text: spoken, player });
    onRemark({ agent: id, player, text: spoken, calls });
    return true;
  }

  async function attempt(
    agent: Agent,
    { remark, player }: { remark: Remark; player: string },
  ): Promise<boolean> {
    isBusy = true;
    try {
      return await speak(agent, remark, player);
    } catch (error) {
      if (["cancelled", "preempted", "busy"].includes((error as CoreAIError).code)) return false;
      throw error;
    } finally {
      isBusy = false;
    }
  }

  return {
    tick() {
      for (let left = Math.min(perTick, cast.length); left > 0 && !isBusy; left--) {
        next %= cast.length;
        const agent = cast[next++] as Agent;
        const chosen = choose(agent.id, natureOf(agent.id).remarks);
        if (chosen) attempt(agent, chosen).catch(onError);
      }
    },
    add: (agent) => void (cast.includes(agent) || cast.push(agent)),
    remove: (agent) => void (cast.includes(agent) && cast.splice(cast.indexOf(agent), 1)),
    async remark(agent, about) {
      const chosen = choose(agent.id, [typeof about === "string" ? { about } : about]);
      return chosen ? attempt(agent, chosen) : false;
    },
  };
}

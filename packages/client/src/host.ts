import type { Agent, Audience, OnProgress, Progress, Runtime, RuntimeOptions, Scope } from "@coreai/core";
import {
  type Awaitable,
  CoreAIError,
  createLock,
  indexTools,
  type Json,
  offer,
  type Tool,
} from "@coreai/tools";
import { type RemoteAgent, remoteAgent } from "./agent.ts";
import { type Connection, connectionOver } from "./connect.ts";
import { type ConnectOptions, Link } from "./link.ts";
import { createOrders } from "./orders.ts";
import type { AgentDeclaration, Requests, Situation } from "./protocol/messages.ts";
import type { WithSituation } from "./turn.ts";

export interface HostOptions extends ConnectOptions, Pick<RuntimeOptions, "approve" | "clock"> {
  world?: string;
}

/** As an `AgentDefinition`. Without `instructions` or `character`, it is the server's character of this id. */
export interface HostedDefinition extends Omit<AgentDeclaration, "agent" | "tools"> {
  id: string;
  /** They run here. */
  tools?: readonly Tool[];
  state?(scope: Scope): Awaitable<Situation["state"]>;
}

export interface HostedAgent extends RemoteAgent, Pick<Agent, "notify" | "append" | "reset"> {
  /** Sends `state` and the choices now, as each line of this client does. For the lines that players send themselves. With no player, the state is everyone's. */
  update(audience?: { player?: string }): Promise<void>;
}

export interface Host extends Omit<Connection, "player">, Pick<Runtime, "forget"> {
  agent(id: string): HostedAgent;
  /** Declares or replaces an agent, and again after the server was lost. */
  define(definition: HostedDefinition): Promise<HostedAgent & { greeting?: string }>;
  prepare(options?: { onProgress?: OnProgress; signal?: AbortSignal }): Promise<void>;
  save(slot: string, game?: Json): Promise<void>;
  /** Resolves with the `game` that was saved. */
  load<Game = Json>(slot: string): Promise<Game>;
  slots(): Promise<string[]>;
  erase(slot: string): Promise<void>;
}

type Offers = Required<Pick<Situation, "choices" | "unavailable">>;

interface Declared {
  definition: HostedDefinition;
  /** As last read, so that a new session can be told at once. */
  offers: Offers;
}

async function offersOf(tools: readonly Tool[], scope: Scope): Promise<Offers> {
  const offers: Offers = { choices: {}, unavailable: [] };
  for (const tool of tools) {
    const spec = await offer(tool, scope);
    if (!spec) offers.unavailable.push(tool.name);
    else if (spec.choices) Object.assign(offers.choices, { [tool.name]: spec.choices });
  }
  return offers;
}

/** Joins a server as the game itself, which defines agents and runs their tools. */
export async function connectHost(options: HostOptions): Promise<Host> {
  const agents = new Map<string, Declared>();
  const lines = createLock();
  const link: Link = new Link({
    ...options,
    onOrder: (order) => orders.take(order),
    onNewSession() {
      orders.abandon();
      for (const declared of agents.values()) declare(declared).catch(() => {});
    },
  });
  const send = async <Type extends keyof Requests>(type: Type, fields: Requests[Type]) =>
    void (await link.request(type, fields));
  const orders = createOrders(link, {
    approve: options.approve,
    toolsOf: (agent) => agents.get(agent)?.definition.tools ?? [],
    async afterRun({ agent, player }) {
      link.tell("update", { agent, player, ...(await situationOf(agent, { player })) });
    },
  });

  async function situationOf(
    agent: string,
    { player = "player", conversation = player }: Audience,
  ): Promise<Situation> {
    const scope = { agent, player, conversation };
    const declared = agents.get(agent);
    if (!declared) return { time: options.clock?.() };
    const { tools = [], state } = declared.definition;
    declared.offers = await offersOf(tools, scope);
    return { ...declared.offers, state: state && ((await state(scope)) ?? ""), time: options.clock?.() };
  }

  function declare({ definition: { id, tools = [], state: _, ...rest }, offers }: Declared) {
    const declarations = tools.map(
      ({ name, description, input, effect, repeatable, optional, examples }) => ({
        name,
        description,
        input,
        effect,
        repeatable,
        optional,
        examples,
      }),
    );
    return link.request("define", {
      ...rest,
      ...offers,
      agent: id,
      tools: declarations,
      time: options.clock?.(),
    });
  }

  function hosted(agent: string): HostedAgent {
    const withSituation: WithSituation = async (request, sendLine) => {
      const release = await lines();
      await situationOf(agent, request).then(sendLine).finally(release);
    };
    return {
      ...remoteAgent(link, agent, withSituation),
      notify: (text, audience) => send("notify", { ...audience, agent, text }),
      append: (line, audience) => send("append", { ...line, ...audience, agent }),
      reset: (audience) => send("reset", { ...audience, agent }),
      update: async ({ player } = {}) =>
        send("update", { agent, player, ...(await situationOf(agent, { player })) }),
    };
  }

  const { player, ...connection } = await connectionOver(link);
  if (player !== undefined) {
    link.close();
    throw new CoreAIError("auth", "This is a player's token. Use connect(), or the host's token.");
  }
  return {
    ...connection,
    agent: hosted,
    async define(definition) {
      const { id, tools = [] } = definition;
      indexTools(tools, `The agent "${id}"`);
      const declared = {
        definition,
        offers: await offersOf(tools, { agent: id, player: "player", conversation: "player" }),
      };
      const answer = (await declare(declared)) as { greeting?: string };
      agents.set(id, declared);
      return { ...hosted(id), ...answer };
    },
    async prepare({ onProgress, signal } = {}) {
      await link.request("prepare", {}, { signal, onEvent: (event) => onProgress?.(event as Progress) });
    },
    save: (slot, game) => send("save", { slot, game }),
    load: (slot) => link.request("load", { slot }) as Promise<never>,
    slots: () => link.request("slots", {}) as Promise<string[]>,
    erase: (slot) => send("erase", { slot }),
    forget: (owners) => send("forget", owners),
    close() {
      link.close();
      orders.abandon();
    },
  };
}

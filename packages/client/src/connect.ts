import { type RemoteAgent, remoteAgent } from "./agent.ts";
import { type ConnectOptions, Link } from "./link.ts";

export interface Connection {
  /** Who the token says this is. A host's token names nobody. */
  readonly player: string | undefined;
  agent(id: string): RemoteAgent;
  /** The ids of those that this token may talk to. */
  agents(): Promise<string[]>;
  /** Cancels this client's turns, and stops reconnecting. */
  close(): void;
}

export async function connectionOver(link: Link): Promise<Connection> {
  const { player } = await link.opened;
  return {
    player,
    agent: (id) => remoteAgent(link, id),
    agents: () => link.request("agents", {}) as Promise<string[]>,
    close: () => link.close(),
  };
}

/** Joins a server to talk to its agents. It reconnects by itself once it has been in. */
export async function connect(options: ConnectOptions): Promise<Connection> {
  return connectionOver(new Link(options));
}

import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport as Session } from "@modelcontextprotocol/server";
import { lastingServerOf, type McpService } from "../service.ts";

/** Most clients leave without a word, so the one unheard for longest makes room. */
const maxSessions = 100;

/**
 * Serves clients of the protocol's 2025 revisions. They cancel a call by a second request, which only a
 * session can match with the first: without one, a cancelled call would still run once it was approved.
 */
export function createSessions(service: McpService): {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
} {
  const sessions = new Map<string, Session>();

  async function begin(request: Request): Promise<Response> {
    const session: Session = new Session({
      sessionIdGenerator: randomUUID,
      onsessionclosed: (id) => void sessions.delete(id),
      async onsessioninitialized(id) {
        if (sessions.set(id, session).size <= maxSessions) return;
        const [[oldestId, oldest]] = [...sessions] as [[string, Session]];
        sessions.delete(oldestId);
        await oldest.close();
      },
    });
    await (await lastingServerOf(service)).connect(session);
    const response = await session.handleRequest(request);
    if (!session.sessionId) await session.close();
    return response;
  }

  return {
    async fetch(request) {
      const id = request.headers.get("mcp-session-id");
      if (id === null) return begin(request);
      const session = sessions.get(id);
      if (!session) {
        const error = { code: -32_001, message: "This session has ended. Connect again." };
        return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 404 });
      }
      sessions.delete(id);
      sessions.set(id, session);
      return session.handleRequest(request);
    },
    async close() {
      await Promise.all(Array.from(sessions.values(), (session) => session.close()));
      sessions.clear();
    },
  };
}

import type { Contenders } from "@coreai/bench";

/** The other ways to run the same model, for `coreai bench speed` and `coreai bench bfcl`. */
const peers: Contenders = {
  pinned: async (setup) => (await import("./expert.ts")).expert(setup, true),
  expert: async (setup) => (await import("./expert.ts")).expert(setup, false),
  "ai-sdk": async (setup) => (await import("./ai-sdk.ts")).aiSdk(setup),
  "chat-session": async (setup) => (await import("./chat-session.ts")).chatSession(setup),
};

export default peers;

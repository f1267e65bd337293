export type OverlayLabels = Record<
  | "title"
  | "close"
  | "tokensIn"
  | "tokensOut"
  | "cacheHits"
  | "cost"
  | "speed"
  | "firstToken"
  | "turnRate"
  | "queue"
  | "errors"
  | "lastTurn"
  | "noTurn"
  | "prompt"
  | "noPrompt",
  string
>;

export const english: OverlayLabels = {
  title: "CoreAI",
  close: "Close",
  tokensIn: "Tokens in",
  tokensOut: "Tokens out",
  cacheHits: "Cache hits",
  cost: "Cost",
  speed: "Tokens / s",
  firstToken: "First token",
  turnRate: "Turns / min",
  queue: "Waiting / open",
  errors: "Failed turns",
  lastTurn: "Last turn",
  noTurn: "No turn has ended yet.",
  prompt: "Prompt",
  noPrompt: "To see prompts, give the runtime overlay.watch(backend).",
};

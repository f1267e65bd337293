import type { LlamaContextSequence, Token } from "node-llama-cpp";

// Going back in a sequence, or loading one, gives wrong logits with no error unless it is done like this.

/** A sliding-window model saves only its window, so it cannot go back past where it was loaded. */
const floors = new WeakMap<LlamaContextSequence, number>();

/** False for a hybrid or a sliding-window model, which cannot go back to just any token. */
export function rewindsFreely({ needsCheckpoints, model }: LlamaContextSequence): boolean {
  return !needsCheckpoints && !((model.fileInsights.swaSize ?? 0) > 0);
}

/** Drops all but a start of these tokens, and maybe more. */
export async function rewind(sequence: LlamaContextSequence, tokens: Token[]): Promise<void> {
  const isTooFar = sequence.compareContextTokens(tokens).firstDifferentIndex < (floors.get(sequence) ?? 0);
  if (isTooFar) floors.delete(sequence);
  // Without `false` it would also keep matching runs from further on.
  await sequence.adaptStateToTokens(isTooFar ? [] : tokens, false);
}

/** A file that does not load leaves the sequence empty. */
export async function loadState(sequence: LlamaContextSequence, path: string): Promise<void> {
  // Loading keeps the last occupant's checkpoints.
  await sequence.clearHistory();
  await sequence.loadStateFromFile(path, { acceptRisk: true });
  await sequence.takeCheckpoint();
  const { nextTokenIndex: length, model } = sequence;
  floors.set(sequence, length > (model.fileInsights.swaSize || length) ? length : 0);
}

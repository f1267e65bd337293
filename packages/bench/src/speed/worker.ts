// The process of one contender. It answers each order with one message.
import { messageOf } from "@coreai/tools";
import { type Answered, answer, type Question } from "../bfcl/answer.ts";
import type { Session, Setup } from "./contender.ts";
import { loadContenders } from "./load-contenders.ts";
import { measure, type Sample } from "./measure.ts";
import type { Step } from "./workloads.ts";

export type Order =
  { name: string; peers?: string; setup: Setup; prepares: boolean } | { step: Step } | { question: Question };
export interface Answer {
  sample?: Sample;
  answered?: Answered;
  error?: string;
}

let session: Session | undefined;

async function obey(order: Order): Promise<Answer> {
  if ("step" in order) return { sample: await measure(session as Session, order.step) };
  if ("question" in order) return { answered: await answer(session as Session, order.question) };
  session = await (await loadContenders(order.peers))[order.name]?.(order.setup);
  if (order.prepares) await session?.prepare?.();
  return {};
}

process.on("message", async (order: Order) => {
  process.send?.(
    await obey(order).catch((error: Error) => ({
      error: [error, error.cause ?? []].flat().map(messageOf).join(": "),
    })),
  );
});
process.on("disconnect", async () => {
  await session?.stop();
  process.exit();
});

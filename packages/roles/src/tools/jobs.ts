import {
  CoreAIError,
  describeOutcome,
  type Extension,
  type ExtensionContext,
  type Json,
  type Outcome,
  ownerKey,
  type Scope,
  type Tool,
  type ToolContext,
} from "@coreai/core";
import { after, messageOf, orAbort, toJson } from "@coreai/tools";

export interface Job extends Scope {
  id: string;
  /** Of its tool. */
  name: string;
  /** Absent while it runs. */
  outcome?: Outcome;
}

export interface JobsOptions {
  /** For one agent and player. Defaults to 3. */
  maxRunning?: number;
  /** Defaults to ten minutes. */
  timeoutMs?: number;
  /** The agent is told at its next turn. To have it speak up now, ask it from here. */
  onEnd?(job: Job): void;
}

export interface Jobs extends Extension {
  /** Those that are running, or whose end the agent has not yet been told of. */
  list(): Job[];
  /** Aborts its signal. */
  cancel(id: string): void;
}

const resultChars = 2000;
const keyOf = (job: Job) => [...ownerKey(job), job.id];
const cutOff = (why: string): Outcome => ({
  status: "unknown",
  message: `${why} Part of it may have been done.`,
});

/** Makes long jobs of these tools: each answers at once that it has begun, and its result comes later as a note. */
export function createJobs(tools: readonly Tool[], options: JobsOptions = {}): Jobs {
  const { maxRunning = 3, timeoutMs = 600_000, onEnd } = options;
  const jobs = new Map<string, Job>();
  const running = new Map<string, AbortController>();
  let context: ExtensionContext | undefined;
  const put = (job: Job) => context?.store.write([[keyOf(job), job as unknown as Json]]);
  const noteOf = ({ id, name, outcome }: Job) =>
    outcome && `The job ${name} (${id.slice(-4)}) has ended. ${describeOutcome(outcome)}`;
  const jobsIn = ({ agent, conversation }: Scope) =>
    [...jobs.values()].filter((job) => job.agent === agent && job.conversation === conversation);

  async function work(job: Job, run: (signal: AbortSignal) => unknown, life: AbortSignal): Promise<void> {
    const controller = running.get(job.id) as AbortController;
    const signal = AbortSignal.any([controller.signal, life]);
    const stopTimer = after(timeoutMs, () =>
      controller.abort(new CoreAIError("timeout", "It took too long.")),
    );
    try {
      signal.throwIfAborted();
      job.outcome = { status: "ok", value: toJson(await orAbort(run(signal), signal), resultChars) };
    } catch (error) {
      const message = String(toJson(messageOf(error), resultChars));
      job.outcome = signal.aborted ? cutOff(message) : { status: "failed", message };
    }
    stopTimer();
    running.delete(job.id);
    if (life.aborted || jobs.get(job.id) !== job) return;
    // The runtime holds what the store refuses, and its next turn reports it.
    put(job)?.catch(() => {});
    onEnd?.({ ...job });
  }

  async function start(each: Tool, input: unknown, given: ToolContext): Promise<string> {
    const { agent, player, conversation, callId: id } = given;
    if (!context) throw new CoreAIError("bad-request", 'Give jobs to an agent through its "use".');
    const own = [...jobs.values()].filter(
      (job) => !job.outcome && job.agent === agent && job.player === player,
    );
    if (own.length >= maxRunning) throw new Error(`${maxRunning} jobs are under way. Wait for one to end.`);
    const [job, life] = [{ id, name: each.name, agent, player, conversation }, context.signal];
    jobs.set(id, job);
    running.set(id, new AbortController());
    await put(job)?.catch((error: unknown) => running.get(id)?.abort(error));
    const call = () =>
      Promise.reject(new CoreAIError("bad-request", "A job outlasts its turn. Use runtime.call."));
    work(
      job,
      (signal) => each.run(input, { agent, player, conversation, callId: id, signal, call }),
      life,
    ).catch((error: unknown) => console.error('The "onEnd" of a job threw.', error));
    return "Begun, and not finished. The result comes later.";
  }

  return {
    name: "jobs",
    tools: tools.map((each) => ({
      ...each,
      say: undefined,
      run: (input, given) => start(each, input, given),
    })),
    async setup(given) {
      const stored = (await given.store.list([])).map(([, job]) => job as unknown as Job);
      if (given.signal.aborted) return;
      context = given;
      jobs.clear();
      for (const job of stored)
        jobs.set(job.id, { outcome: cutOff("The game was closed or loaded."), ...job });
    },
    beforeStep: (step) => ({
      notes: jobsIn(step).flatMap((job) => {
        const text = noteOf(job);
        return text && !step.messages.some((each) => each.role === "note" && each.text === text) ? text : [];
      }),
    }),
    // A turn that fails leaves no trace, so a result is dropped only once it is in the history.
    async afterTurn(step) {
      const told = jobsIn(step).filter((job) =>
        step.messages.some((each) => each.role === "note" && each.text === noteOf(job)),
      );
      for (const { id } of told) jobs.delete(id);
      if (told.length > 0) await context?.store.write(told.map((job) => [keyOf(job), undefined]));
    },
    onForget({ agent, player }) {
      for (const job of jobs.values()) {
        if ((agent ?? job.agent) !== job.agent || (player ?? job.player) !== job.player) continue;
        jobs.delete(job.id);
        running.get(job.id)?.abort();
      }
    },
    list: () => structuredClone([...jobs.values()]),
    cancel: (id) => running.get(id)?.abort(new CoreAIError("cancelled", "It was called off.")),
  };
}

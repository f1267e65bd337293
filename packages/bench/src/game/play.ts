import {
  type Backend,
  CoreAIError,
  createRuntime,
  type ErrorCode,
  type Sampling,
  type TurnResult,
} from "@coreai/core";
import type { Ask, Checkpoint, Piece, Scenario } from "./scenario.ts";
import { createScenario, type Task } from "./suite.ts";
import { type Line, transcribed } from "./transcript.ts";

export interface Checked extends Omit<Checkpoint, "check"> {
  passed: boolean;
  /** What was found, where it failed. */
  found?: string;
}

export interface Run extends Task {
  checkpoints: Checked[];
  /** Why the play broke off. After a fault of the server it scores 0, and says nothing of the model. */
  fault?: { of: "model" | "server"; message: string };
  transcript: Line[];
  pieces?: Piece[];
  turnMs: number[];
  outputTokens: number;
}

export type PlayOptions = Pick<Sampling, "temperature" | "reasoning">;

/** What a model brings on itself. */
const modelFaults: readonly ErrorCode[] = ["invalid-output", "context-overflow"];
/** A slow machine must not cost a model its score, so only a server that has gone silent is timed out. */
const limits = { steps: 24, turnMs: 3_600_000, firstTokenMs: 600_000 };

/** Plays one task in a runtime of its own. The backend stays open. */
export async function playTask(task: Task, backend: Backend, options: PlayOptions = {}): Promise<Run> {
  const scenario = createScenario(task);
  const run: Run = { ...task, checkpoints: [], transcript: [], turnMs: [], outputTokens: 0 };
  let time = 0;
  const runtime = createRuntime({ backend: transcribed(backend, run.transcript), limits, clock: () => time });
  const turns: TurnResult<unknown>[] = [];
  try {
    const { temperature, reasoning = "off" } = options;
    const maxTokens = (scenario.agent.maxTokens ?? 1024) + (reasoning === "off" ? 0 : 8192);
    const agent = runtime.agent({
      ...scenario.agent,
      id: "character",
      seed: task.seed,
      temperature,
      reasoning,
      maxTokens,
    });
    const ask: Ask = async (line, request) => {
      const started = performance.now();
      time += 3_600_000;
      const turn = await agent.ask(line, request);
      turns.push(turn);
      run.turnMs.push(Math.round(performance.now() - started));
      run.outputTokens += turn.usage.outputTokens;
      return turn;
    };
    try {
      if (typeof scenario.play === "function") await scenario.play(ask, agent);
      else for (const line of scenario.play) await ask(line);
    } catch (error) {
      if (!(error instanceof CoreAIError) || error.code === "callback") throw error;
      run.fault = { of: modelFaults.includes(error.code) ? "model" : "server", message: error.message };
    }
    return { ...run, checkpoints: check(scenario, turns), pieces: scenario.pieces?.() };
  } finally {
    await runtime.dispose();
  }
}

function check({ checkpoints }: Scenario, turns: readonly TurnResult<unknown>[]): Checked[] {
  return checkpoints.map(({ check, ...checkpoint }) => {
    const finding = check(turns);
    return {
      ...checkpoint,
      passed: finding === true,
      ...(typeof finding === "string" && { found: finding }),
    };
  });
}

import {
  type Agent,
  type Backend,
  createRuntime,
  type OnProgress,
  type SettledCall,
  tool,
} from "@coreai/core";
import { type Judgement, judge, type RanCall } from "./judge.ts";
import type { Scene, SceneLine } from "./scene.ts";

export interface LineResult extends Judgement {
  line: SceneLine;
  speech: string;
  calls: SettledCall[];
  /** From the line to the first handler, if one ran. */
  actionMs?: number;
  firstWordMs?: number;
  turnMs: number;
}

export interface SceneResult {
  scene: string;
  model: string;
  lines: LineResult[];
}

export interface SceneOptions {
  /** The scene's runtime opens it, and disposes of it at the end. */
  backend: Backend;
  /** Line `n` is sampled with `seed + n`. Defaults to 1. */
  seed?: number;
  onProgress?: OnProgress;
  onLine?(result: LineResult): void;
  signal?: AbortSignal;
}

/** Plays each line of a scene through a real runtime, with its default settings and a warm prompt. */
export async function runScene(scene: Scene, options: SceneOptions): Promise<SceneResult> {
  const { backend, seed = 1, onProgress, signal } = options;
  const runtime = createRuntime({ backend, lore: scene.lore, approve: () => true });
  let ran: (RanCall & { at: number })[] = [];
  let model = "";
  runtime.on((event) => {
    if (event.type === "model") model = event.backend;
  });

  async function play(agent: Agent, line: SceneLine, index: number): Promise<LineResult> {
    const player = `player ${index}`;
    for (const earlier of line.before) await agent.append(earlier, { player });
    await runtime.prepare({ player, signal });
    ran = [];
    let firstWordMs: number | undefined;
    let speech = "";
    let calls: SettledCall[] = [];
    const started = performance.now();
    for await (const event of agent.stream(line.say, { player, seed: seed + index, signal })) {
      if (event.type === "text") firstWordMs ??= performance.now() - started;
      if (event.type === "finish") ({ text: speech, calls } = event);
    }
    const turnMs = performance.now() - started;
    const actionMs = ran[0] && ran[0].at - started;
    return { line, speech, calls, actionMs, firstWordMs, turnMs, ...judge(scene, line, ran, speech) };
  }

  try {
    const tools = scene.tools.map(({ result, ...definition }) =>
      tool({
        ...definition,
        run(input) {
          ran.push({ name: definition.name, input, at: performance.now() });
          return result;
        },
      }),
    );
    const agent = runtime.agent({ id: scene.name, instructions: scene.instructions, tools });
    await runtime.prepare({ onProgress, signal });
    const lines: LineResult[] = [];
    for (const [index, line] of scene.lines.entries()) {
      const result = await play(agent, line, index);
      lines.push(result);
      options.onLine?.(result);
    }
    return { scene: scene.name, model, lines };
  } finally {
    await runtime.dispose();
  }
}

import { CoreAIError, type Extension, type Tool } from "@coreai/core";
import { indexTools } from "@coreai/tools";
import type { SceneAction } from "./action.ts";
import { arranging, destroy, move, paint } from "./actions/arrange.ts";
import { cueActions } from "./actions/cues.ts";
import type { BuiltIn } from "./actions/fields.ts";
import { build, type Level, loadAction } from "./actions/load.ts";
import { find, looking } from "./actions/look.ts";
import { componentActions, physicsActions } from "./actions/parts.ts";
import { spawnAction } from "./actions/spawn.ts";
import { batchTool } from "./batch.ts";
import type { ObjectData } from "./data.ts";
import { Director } from "./director.ts";
import type { Editor } from "./editor.ts";
import { Graveyard } from "./graveyard.ts";
import { type Author, History, type Undone } from "./history.ts";
import { keep } from "./keeper.ts";
import { resolveLimits, type SceneLimits } from "./limits.ts";
import { type LuaWorld, luaWorldOf } from "./lua.ts";
import { memoryStage } from "./memory-stage.ts";
import { createNamer } from "./names.ts";
import { type Physics, simplePhysics } from "./physics.ts";
import { describe } from "./reading/describe.ts";
import { restore, snapshotOf } from "./restore.ts";
import type { Stage } from "./stage.ts";
import { captureTool, toolOf, undoLast, undoTool } from "./tools.ts";

export interface SceneOptions {
  /** Tells it from the runtime's other scenes, in the store too. */
  id?: string;
  /** Defaults to a `memoryStage()`. */
  stage?: Stage;
  /** What it starts with. */
  objects?: Level;
  /** What `load_scene` can load. */
  scenes?: Readonly<Record<string, Level>>;
  /** The game's own, made with `sceneAction`. */
  actions?: readonly SceneAction[];
  /** With `tick`, an agent's changes wait for the scene's next `tick`. Defaults to `now`. */
  apply?: "now" | "tick";
  /** Defaults to a simple one, of boxes that fall, slide and bounce. */
  physics?: Physics;
  limits?: Partial<SceneLimits>;
}

export interface Scene extends Extension {
  readonly stage: Stage;
  /** The tools that are not always shown, for `createSkills`. */
  readonly skills: readonly { name: string; description: string; tools: readonly Tool[] }[];
  /** Its actions as Lua's world, for `createLua`. */
  readonly lua: LuaWorld & Pick<Extension, "needs">;
  /** Any of its tools, for `runtime.call` or another agent. */
  tool(name: string): Tool;
  /** The game's own edit, made at once, as one undo step. It may change what is protected. */
  edit<Result>(work: (edit: Editor) => Result, author?: Partial<Author>): Result;
  /** Takes back the latest step of anyone, or of this agent or player. Gives nothing if there is none. */
  undo(author?: Partial<Author>): Undone | undefined;
  /** The steps that can be undone, oldest first. */
  history(): (Author & { action: string })[];
  /** Call it each frame, with the game's seconds since the last. */
  tick(seconds: number): void;
  /** Every object as JSON, parents first. */
  snapshot(): ObjectData[];
  /** Makes the scene as a snapshot has it, and forgets the history. */
  restore(snapshot: readonly ObjectData[]): void;
}

const bad = (message: string) => new CoreAIError("bad-request", message);

export function createScene(options: SceneOptions = {}): Scene {
  const { stage = memoryStage(), objects = [], scenes = {}, actions = [], apply = "now" } = options;
  if (apply !== "now" && apply !== "tick") throw bad('"apply" must be "now" or "tick".');
  if (typeof stage.setComponent !== "function")
    throw bad('"stage" must be a Stage, such as threeStage({ scene }).');
  const limits = resolveLimits(options.limits);
  const { physics = simplePhysics(stage, limits) } = options;
  const history = new History(stage, limits.undoSteps);
  const director = new Director(
    { stage, limits, history, physics, graveyard: new Graveyard(stage), nameFor: createNamer(stage) },
    apply === "tick",
  );

  const shown = [spawnAction(stage), move, paint, destroy, find];
  const groups: [name: string, description: string, actions: readonly BuiltIn[]][] = [
    ["arrange", "Rotate, resize, attach, hide, tag and ground objects.", arranging],
    ["look", "Details of objects, the hierarchy, rays and line of sight.", looking],
    ["components", "Lights, labels, particles, trails and cameras.", componentActions(stage)],
    ["physics", "Bodies, colliders, force and velocity.", physicsActions(stage)],
    ["cues", "Animation, sound and on-screen text.", cueActions(stage)],
    ["scenes", "Load another scene.", Object.keys(scenes).length > 0 ? [loadAction(scenes)] : []],
    ["game", actions.map(({ name }) => name).join(", "), actions],
  ];
  const all = [...shown, ...groups.flatMap(([, , members]) => members)];
  const toolsOf = (members: readonly BuiltIn[]) => members.map((action) => toolOf(director, action));
  const tools = [...toolsOf(shown), undoTool(director), ...(stage.capture ? [captureTool(stage)] : [])];
  const skills = [
    ...groups.map(([name, description, members]) => ({ name, description, tools: toolsOf(members) })),
    { name: "batch", description: "Many steps at once, all or none.", tools: [batchTool(director, all)] },
  ].filter((skill) => skill.tools.length > 0);
  const byName = indexTools([...tools, ...skills.flatMap((skill) => skill.tools)], "The scene");

  const edit: Scene["edit"] = (work, { agent = "game", player = "player" } = {}) =>
    director.applyAlone("edit", { agent, player }, work, true);
  edit((editor) => build(editor, objects));
  history.clear();
  const takeUp = stage.watch && keep(director);
  let hasStarted = false;
  const needs: Extension[] = [];

  const scene: Scene = {
    name: options.id === undefined ? "scene" : `scene ${options.id}`,
    single: true,
    instructions: "Vectors are [x, y, z] in metres, y up. A position is a thing's base. A cube is 1 m.",
    tools,
    state: () => ({ objects: describe(stage, false) }),
    setup({ store, signal }) {
      // What was done before a load belongs to another past.
      if (hasStarted) director.reset();
      hasStarted = true;
      return takeUp?.(store, signal);
    },

    stage,
    skills,
    lua: { ...luaWorldOf(director, all), needs },
    tool(name) {
      const found = byName.get(name);
      if (!found) throw bad(`The scene has no tool "${name}". It has: ${[...byName.keys()].join(", ")}.`);
      return found;
    },
    edit,
    undo: (author = {}) => undoLast(director, author),
    history: () =>
      history.steps.flatMap(({ agent, player, action, open }) => (open ? [] : { agent, player, action })),
    tick(seconds) {
      if (!(seconds >= 0 && Number.isFinite(seconds)))
        throw bad("tick takes the seconds since the last frame, as a number of at least 0.");
      director.tick();
      physics.tick?.(seconds);
      stage.tick?.(seconds);
    },
    snapshot: () => snapshotOf(director),
    restore: (snapshot) => restore(director, snapshot),
  };
  needs.push(scene);
  return scene;
}

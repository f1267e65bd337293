import type { Effect, Json, JsonSchema, SchemaSource, Scope, ToolDefinition } from "@coreai/core";
import type { Infer, JsonObject } from "@coreai/tools";
import type { Editor } from "./editor.ts";

export interface ActionDefinition<Source, Edit = Editor>
  extends Pick<
    ToolDefinition<Source, unknown>,
    "name" | "description" | "input" | "choices" | "when" | "examples"
  > {
  /** Defaults to `write`. A `read` must not edit. */
  effect?: Effect;
  /** Does all its work at once, and returns what happened. If it throws, its edits are taken back. */
  run(input: Infer<Source, JsonObject>, edit: Edit, scope: Scope): Json | object | undefined;
}

/** A tool of a scene. It has undo, can be part of a batch, and is a function in Lua. */
export type SceneAction<Edit = Editor> = ActionDefinition<SchemaSource, Edit>;

export function sceneAction<Source extends SchemaSource = JsonSchema, Edit = Editor>(
  definition: ActionDefinition<Source, Edit>,
): SceneAction<Edit> {
  return definition as unknown as SceneAction<Edit>;
}

import {
  CoreAIError,
  type Json,
  type JsonSchema,
  type SchemaSource,
  type Scope,
  type Tool,
  tool,
} from "@coreai/core";
import { parseValue } from "@coreai/streaming";
import { compileSchema, copyJson, createLock, describeSchema, isObject } from "@coreai/tools";

export interface ConfigOptions {
  /** The whole config must pass it after each change. */
  schema: SchemaSource;
  /** The keys that the agent may read: `combat.damage`, a section such as `combat`, or `*`. Defaults to none. */
  read?: readonly string[];
  /** Those that it may read and change. Defaults to none. */
  write?: readonly string[];
  onChange?(key: string, value: Json, scope: Scope): void;
}

type Fields = Record<string, unknown>;

interface Setting {
  key: string;
  path: string[];
  schema: JsonSchema;
}

function settingsOf(schema: JsonSchema, path: string[] = []): Setting[] {
  if (!schema.properties) return [{ key: path.join("."), path, schema }];
  return Object.entries(schema.properties).flatMap(([field, child]) => settingsOf(child, [...path, field]));
}

const valueAt = (root: unknown, path: readonly string[]) =>
  path.reduce((value, field) => (isObject(value) ? value[field] : undefined), root);

function setAt(root: Fields, [field = "", ...rest]: readonly string[], value: unknown): void {
  root[field] = rest.length > 0 ? (root[field] ?? {}) : value;
  if (rest.length > 0) setAt(root[field] as Fields, rest, value);
}

/** Two agents that each make a change that is allowed must not together break a rule of the schema. */
const locks = new WeakMap<object, ReturnType<typeof createLock>>();

/** `read_config` and `set_config`, over the game's own object, which is changed in place. */
export function configTools(
  config: object,
  { schema: source, read = [], write = [], onChange }: ConfigOptions,
): Tool[] {
  const schema = compileSchema(source, "The config");
  const all = settingsOf(schema.json);
  const covers = (pattern: string, { key }: Setting) =>
    pattern === "*" || `${key}.`.startsWith(`${pattern.replace(/\.\*$/, "")}.`);
  const stray = [...read, ...write].find((pattern) => !all.some((setting) => covers(pattern, setting)));
  if (stray !== undefined)
    throw new CoreAIError(
      "bad-request",
      `The config has no "${stray}". It has: ${all.map(({ key }) => key).join(", ")}.`,
    );
  const under = (patterns: readonly string[]) =>
    all.filter((setting) => patterns.some((pattern) => covers(pattern, setting)));
  const [readable, writable] = [under([...read, ...write]), under(write)];
  const keysOf = (settings: readonly Setting[]) => settings.map(({ key }) => key);
  const lock = locks.get(config) ?? createLock();
  locks.set(config, lock);

  const readConfig = tool<JsonSchema>({
    name: "read_config",
    description: "Read the game's settings, or one of them.",
    effect: "read",
    input: { type: "object", properties: { key: { type: "string" } } },
    choices: { key: keysOf(readable) },
    run: ({ key }) =>
      Object.fromEntries(
        readable.flatMap((each) =>
          !key || each.key === key ? [[each.key, valueAt(config, each.path) ?? null]] : [],
        ),
      ),
  });

  const setConfig = tool<JsonSchema>({
    name: "set_config",
    description: "Change one of the game's settings.",
    input: { type: "object", properties: { key: { type: "string" }, value: {} }, required: ["key", "value"] },
    choices: { key: keysOf(writable) },
    async run({ key, value: written = null }, { agent, player, conversation, signal }) {
      const { path, schema: own } = writable.find((each) => each.key === key) as Setting;
      const release = await lock(signal);
      try {
        const { value } = compileSchema(own, "The setting").coerce(written, parseValue);
        const next = copyJson(config) as Fields;
        setAt(next, path, value);
        const checked = await schema.validate(next as Json);
        // The schema's own message may quote a value that this agent may not read.
        if (!("value" in checked))
          throw new Error(
            `${key} cannot be ${JSON.stringify(value)}. It must be ${describeSchema(own)}, and agree with the other settings.`,
          );
        const was = valueAt(config, path) ?? null;
        setAt(config as Fields, path, value);
        onChange?.(String(key), value, { agent, player, conversation });
        return { key, was, now: value };
      } finally {
        release();
      }
    },
  });
  return [...(readable.length > 0 ? [readConfig] : []), ...(writable.length > 0 ? [setConfig] : [])];
}

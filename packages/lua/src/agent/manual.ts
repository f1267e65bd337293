import { describeSchema } from "@coreai/tools";
import type { Host } from "../host/host.ts";

/** What a model is told of the functions that its scripts have. */
export function manualOf({ tools, slots, tiers, events, objects }: Host): string {
  const has = (tier: Host["tiers"][number]) => tiers.includes(tier);
  const functions = tools.flatMap(({ name, tier, tool }) => {
    const fields = Object.entries(tool.input.properties ?? {}).map(([field, schema]) => {
      const listed = tool.choices[field];
      const type = Array.isArray(listed)
        ? describeSchema({ enum: listed.slice(0, 20) })
        : describeSchema(schema);
      return `${field}${tool.input.required?.includes(field) ? "" : "?"}: ${type}`;
    });
    return has(tier) ? `${name}(${fields.join(", ")}) -- ${tool.description}` : [];
  });
  const formulas = [...slots.values()].map(
    ({ name, parameters, returns, description }) =>
      `override("${name}", function(${parameters.join(", ")}) return ${describeSchema(returns.json)} end) -- ${description}`,
  );
  const hooks = Object.entries(events ?? {}).map(
    ([name, description]) => `on("${name}", function(data) end) -- ${description}`,
  );
  const time = "every(seconds, function() end), after(seconds, function() end), wait(seconds), time()";
  return [
    "You change the game with Lua 5.4 through run_lua. It has no os or io, and these functions:",
    ...functions,
    ...(has("logic") ? formulas : []),
    ...(has("gameplay") ? [...hooks, time] : []),
    ...(has("full") ? Object.keys(objects).map((name) => `${name} -- the game's own object`) : []),
    'store.get("key"), store.set("key", value)',
  ].join("\n");
}

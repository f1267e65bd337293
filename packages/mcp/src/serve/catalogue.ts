import { CoreAIError, type Json, type Scope } from "@coreai/core";
import { suggest } from "@coreai/documents";
import { indexTools, isObject, matchToolName } from "@coreai/tools";
import { freeName } from "../names.ts";
import { failure } from "../service.ts";
import { batchEntry } from "./batch.ts";
import { annotationsOf, type CallTool, type Entry, listingOf, resultOf } from "./entry.ts";
import type { ServedSkill } from "./options.ts";

interface Contents {
  /** Every tool is in at least one. */
  groups: readonly ServedSkill[];
  direct: readonly string[];
  maxListed: number;
  scope: Scope;
  call: CallTool;
}

type Category = Required<Omit<ServedSkill, "recipes">>;

const maxCategories = 10;
const maxInCategory = 20;

/** All that can be called, by name. A tool behind a category is not listed, and still answers to its own name. */
export function createCatalogue(contents: Contents): ReadonlyMap<string, Entry> {
  const { groups, direct, maxListed, scope, call } = contents;
  const all = indexTools([...new Set(groups.flatMap((group) => group.tools ?? []))], "The MCP service");
  const stray = direct.find((name) => !all.has(name));
  if (stray !== undefined)
    throw new CoreAIError(
      "bad-request",
      `"direct" names no tool "${stray}". ${suggest(stray, [...all.keys()])}`,
    );
  const categories = all.size > maxListed ? categoriesOf(contents) : [];
  const hidden = new Set(categories.flatMap((category) => category.tools));

  const entries = new Map<string, Entry>();
  for (const tool of all.values())
    entries.set(tool.name, {
      listed: !hidden.has(tool),
      describe: () => listingOf(tool, scope),
      run: async (input, signal) => resultOf(await call(tool, input, signal)),
    });
  const add = (wanted: string, create: (name: string) => Entry) => {
    const name = freeName(wanted, (each) => entries.has(each));
    entries.set(name, create(name));
  };
  for (const category of categories)
    add(`${category.name}_tools`, (name) => categoryEntry({ ...category, name }, contents));
  if (all.size > 1) add("call_many", (name) => batchEntry(name, all, call));
  return entries;
}

/** A category for each group, or several for one that would be dear to open. */
function categoriesOf({ groups, direct }: Contents): Category[] {
  const placed = new Set(direct);
  const categories = groups.flatMap(({ name, description, instructions = "", tools = [] }) => {
    if (typeof name !== "string" || typeof description !== "string")
      throw new CoreAIError("bad-request", 'Each skill needs a "name" and a "description".');
    const own = tools.filter((tool) => !placed.has(tool.name) && placed.add(tool.name));
    const parts = Math.ceil(own.length / maxInCategory);
    return [...Map.groupBy(own, (_, index) => Math.floor((index * parts) / own.length)).values()].map(
      (part) => ({ name, description, instructions, tools: part }),
    );
  });
  // Hiding one tool behind another saves nothing.
  return joinSmallest(categories).filter(({ tools }) => tools.length > 1);
}

/** Joins the two smallest while there are too many, and while that leaves none too large. */
function joinSmallest(categories: readonly Category[]): Category[] {
  const sizeOf = (bundle: Category[]) => bundle.flatMap(({ tools }) => tools).length;
  const bundles = categories.map((category) => [category]);
  while (bundles.length > maxCategories) {
    const [first = [], second = []] = bundles.toSorted((a, b) => sizeOf(a) - sizeOf(b));
    if (sizeOf([...first, ...second]) > maxInCategory) break;
    first.push(...second);
    bundles.splice(bundles.indexOf(second), 1);
  }
  return bundles.flatMap((bundle) => {
    if (bundle.length === 1) return bundle;
    const names = bundle.map(({ name }) => name);
    return {
      name: names.slice(0, 2).join("_"),
      description: `For ${names.join(", ")}`,
      instructions: bundle
        .flatMap(({ name, instructions }) => (instructions ? `${name}: ${instructions}` : []))
        .join("\n"),
      tools: bundle.flatMap(({ tools }) => tools),
    };
  });
}

/** It reaches only its own tools, so that its annotations are true. */
function categoryEntry(
  { name, description, instructions, tools }: Category,
  { scope, call }: Contents,
): Entry {
  const names = tools.map((tool) => tool.name);
  return {
    listed: true,
    describe: async () => ({
      name,
      description: `${description.replace(/(?<![.!?])$/, ".")} Send {} for help on: ${names.join(" ")}`,
      inputSchema: {
        type: "object",
        properties: { tool: { type: "string" }, input: { type: "object" } },
      },
      annotations: annotationsOf(tools),
    }),
    async run(written, signal) {
      const { tool: wanted, input, ...beside } = written as Record<string, Json | undefined>;
      if (wanted === undefined && input === undefined && Object.keys(beside).length === 0) {
        const listings = await Promise.all(tools.map((tool) => listingOf(tool, scope)));
        return resultOf({ status: "ok", value: `${instructions}\n${JSON.stringify(listings)}`.trim() });
      }
      const tool = tools[names.indexOf(matchToolName(String(wanted), names) ?? "")];
      if (!tool)
        return failure(`Not done: "tool" must name one of its tools. ${suggest(String(wanted), names)}`);
      // Models also write the tool's fields beside its name.
      const fields = isObject(input) ? { ...beside, ...input } : (input ?? beside);
      return resultOf(await call(tool, fields as Json, signal));
    },
  };
}

// An awkward server on the older SDK line, on stdio. It lists two tools a page.
import { appendFileSync } from "node:fs";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const node = { type: "object", description: "A node.", properties: { child: { $ref: "#/$defs/node" } } };
const tree = {
  type: "object",
  properties: {
    root: { $ref: "#/$defs/node" },
    count: { type: "integer", minimum: 1 },
    tags: { type: "object", patternProperties: { "^x": { type: "string" } } },
    path: { type: "string", pattern: "(?P<name>a)" },
    speed: { type: "float" },
  },
  required: ["root"],
  $defs: { node },
};
const names = [
  "scene.open",
  "scene_open",
  "3d/add",
  "fail",
  "throw",
  "hang",
  "die",
  "swap",
  "old",
  "constructor",
];
let tools = [
  ...names.map((name) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint: true } })),
  { name: "bare", description: null, inputSchema: {}, outputSchema: { type: "object", required: ["id"] } },
  { name: "tree", description: "Build a tree.", inputSchema: tree },
];

const server = new Server(
  { name: "Some Editor", version: "1" },
  { capabilities: { tools: { listChanged: true } }, instructions: "Save often." },
);
const note = (text) => process.env.NOTES && appendFileSync(process.env.NOTES, `${text}\n`);
server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
  const end = Number(params?.cursor ?? 0) + 2;
  return { tools: tools.slice(end - 2, end), ...(end < tools.length && { nextCursor: String(end) }) };
});
server.setRequestHandler(
  CallToolRequestSchema,
  async ({ params: { name, arguments: input } }, { signal }) => {
    note(name);
    if (name === "fail") return { isError: true, content: [{ type: "text", text: "No scene is open." }] };
    if (name === "throw") throw new Error("The editor is compiling.");
    if (name === "hang") await new Promise(() => signal.addEventListener("abort", () => note("cancelled")));
    if (name === "die") process.exit(1);
    if (name === "swap") {
      tools = [
        ...tools.filter((each) => each.name !== "old"),
        { name: "new", inputSchema: { type: "object" } },
      ];
      await server.sendToolListChanged();
    }
    return { content: [{ type: "text", text: `${name} ${JSON.stringify(input)}` }] };
  },
);
await server.connect(new StdioServerTransport());

// One replica of a game whose sales go to a table of its own, so that a write that ran twice would show.
import { scriptedBackend } from "@coreai/core/testing";
import pg from "pg";
import { serve } from "../src/index.ts";
import { authenticate, sellTool, smithScript } from "./script.ts";

const [database, baseURL] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString: database, allowExitOnIdle: true });
const sell = sellTool([], [], {
  choices: {},
  async run({ item }) {
    await pool.query("INSERT INTO sales VALUES ($1)", [item]);
    // Time for a kill to land between an effect and its outcome.
    await new Promise((resume) => setTimeout(resume, 5));
    return "Sold.";
  },
});

await serve({
  database,
  sidecar: true,
  backend: () => scriptedBackend(smithScript),
  game: {
    server: {
      authenticate,
      manyWorlds: true,
      limits: { playerTurnsPerMinute: 10_000, playerMessagesPerSecond: 10_000 },
      setup: ({ agent }) => void agent({ id: "brynn", instructions: "Brynn.", tools: [sell] }),
      proxy: { baseURL, models: ["small"], tokensPerDay: 20_000, requestsPerMinute: 10_000 },
    },
  },
});

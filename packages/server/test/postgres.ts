import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { findProgram } from "./programs.ts";

export async function query(url, sql, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** A PostgreSQL of its own in a temporary folder, which listens only on a socket there. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "coreai-postgres-"));
  // It refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder };
  const data = ["-D", join(folder, "data")];
  execFileSync(
    findProgram("initdb"),
    [...data, "-U", "coreai", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    options,
  );
  const server = spawn(findProgram("postgres"), [...data, "-k", folder, "-h", ""], {
    ...options,
    stdio: "ignore",
  });
  const urlOf = (database) => `postgres://coreai@/${database}?host=${encodeURIComponent(folder)}`;
  while (!(await query(urlOf("postgres"), "SELECT 1").catch(() => false))) {
    if (server.exitCode !== null) throw new Error("PostgreSQL did not start.");
    await sleep(50);
  }
  let count = 0;

  return {
    async newDatabase() {
      const name = `test${++count}`;
      await query(urlOf("postgres"), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async stop() {
      server.kill("SIGQUIT");
      await once(server, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

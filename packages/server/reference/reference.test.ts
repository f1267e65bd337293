import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referenceFiles } from "./files.ts";

test("the protocol's reference and its OpenAPI file are current", () => {
  for (const [path, text] of referenceFiles())
    expect(readFileSync(path, "utf8"), "Run: pnpm --filter @coreai/server reference").toBe(text);
});

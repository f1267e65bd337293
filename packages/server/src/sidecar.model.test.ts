import { expect, test } from "vitest";
import { blacksmith, compile, run } from "../test/csharp.ts";
import { has } from "../test/programs.ts";
import { temporaryFolder } from "../test/smithy.ts";
import { pack } from "./pack/index.ts";

test.runIf(has(["mcs", "mono"], "The tests of C# on a real model"))(
  "a C# program buys a sword from the blacksmith, on a real SmolLM2-360M in a packed sidecar",
  { timeout: 1_200_000 },
  async () => {
    const folder = temporaryFolder();
    const [program] = await Promise.all([compile(...blacksmith), pack(folder, { model: "smollm2-360m" })]);
    const output = await run("mono", [program, folder, temporaryFolder()], {
      input: "Sell me an iron sword.\n",
    });
    expect(output).toMatch(/^Brynn: .*\p{L}.*\n {2}Gold: 70, bag: iron sword\n$/su);
  },
);

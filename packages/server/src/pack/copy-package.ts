import { existsSync, realpathSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

/** The real folder of the package that code in `from` would get by this name. */
export function findPackage(name: string, from: string): string | undefined {
  const { resolve } = createRequire(join(from, "index.js"));
  // A bare name that Node also has, such as "buffer", would have no paths.
  const found = resolve.paths(`${name}/`)?.find((folder) => existsSync(join(folder, name, "package.json")));
  return found && realpathSync(join(found, name));
}

/** Packages of their own, and llama.cpp's source, which a player's machine never compiles. */
const leftOut = ["node_modules", "gitRelease.bundle"];

/** Copies an installed package and all that it needs into `folder/node_modules`, with no links. */
export async function copyPackage(
  root: { name: string; source: string },
  folder: string,
  wanted: (name: string) => boolean,
): Promise<void> {
  const hoisted = new Map([[root.name, root.source]]);

  /** `above` holds the nested copies that hide the hoisted ones from this place. */
  async function copy(source: string, target: string, above: ReadonlyMap<string, string>) {
    const filter = (path: string) => !leftOut.includes(basename(path));
    await cp(source, target, { recursive: true, dereference: true, filter });
    const { dependencies, optionalDependencies } = JSON.parse(
      await readFile(join(source, "package.json"), "utf8"),
    );
    const nested = new Map(above);
    const copies: (() => Promise<void>)[] = [];
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies }).filter(wanted)) {
      const found = findPackage(name, source);
      const seen = nested.get(name) ?? hoisted.get(name);
      if (!found || found === seen) continue;
      (seen ? nested : hoisted).set(name, found);
      copies.push(() =>
        copy(found, join(seen ? target : folder, "node_modules", name), seen ? nested : new Map()),
      );
    }
    for (const next of copies) await next();
  }

  await copy(root.source, join(folder, "node_modules", root.name), new Map());
}

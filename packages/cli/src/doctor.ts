import { type Diagnosis, diagnose } from "@coreai/auto/node";
import { printable, size } from "./printable.ts";
import { printTable } from "./table.ts";

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const diagnosis = await diagnose();
  if (json) return console.log(JSON.stringify(diagnosis));

  const { features, backend, hardware, fits } = diagnosis;
  const { platform, cpu, cores, memoryBytes, gpu } = hardware;
  printTable(features.map(({ name, package: from, status }) => [name, status, from]));
  console.log();
  printTable([
    ["System", platform],
    ["CPU", `${cpu}, ${cores} ${cores === 1 ? "core" : "cores"}`],
    ["RAM", size(memoryBytes)],
    ["GPU", gpu ? `${gpu.name}, ${size(gpu.memoryBytes)}, through ${gpu.api}` : "none found"],
    ["Model that fits", `${fits.model} (${fits.why})`],
    ["ask() uses", printable(describe(backend))],
  ]);
  for (const { name, advice } of features) if (advice) console.log(`\nFor ${name}: ${printable(advice)}`);
}

function describe(backend: Diagnosis["backend"]): string {
  if ("error" in backend) return `nothing. ${backend.error}`;
  const { kind, model = "its default model", why } = backend;
  return `${kind === "server" ? "a server" : kind} with ${model} (${why})`;
}

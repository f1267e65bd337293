import { tool } from "@coreai/core";
import { createLua, type Lua } from "@coreai/lua";
import { z } from "zod";
import type { Effect, EffectKind } from "./combat.ts";

export const maxPower = 8;
const maxEffects = 3;

const descriptions: Record<EffectKind, string> = {
  burn: "Set the enemy on fire.",
  freeze: "Freeze the enemy in ice.",
  poison: "Poison the enemy.",
  shock: "Hit the enemy with lightning.",
  heal: "Restore the wielder's health.",
};

/** The Lua of weapons. A script only lists effects, so trying one out harms nobody. */
export function createEffects(wasm?: string | URL): { lua: Lua; effectsOf(code: string): Promise<Effect[]> } {
  let listed: Effect[] = [];
  let last: Promise<unknown> = Promise.resolve();
  const sandbox = (add: (effect: Effect) => void) =>
    createLua({
      wasm,
      tiers: ["edit"],
      limits: { runsPerMinute: 60 },
      world: { begin() {}, commit() {}, rollback() {} },
      tools: {
        edit: Object.entries(descriptions).map(([kind, description]) =>
          tool({
            name: kind,
            description,
            input: z.object({ power: z.number().min(1).max(maxPower) }),
            run: ({ power }) => add({ kind: kind as EffectKind, power: Math.round(power) }),
          }),
        ),
      },
    });
  const inFights = sandbox((effect) => {
    if (listed.push(effect) > maxEffects) throw new Error(`A blow may have ${maxEffects} effects.`);
  });

  return {
    lua: sandbox(() => {}),
    effectsOf(code) {
      const run = last.then(async () => {
        listed = [];
        await inFights.run(code);
        return listed;
      });
      last = run.catch(() => {});
      return run;
    },
  };
}

// The game's rules of a fight. They know nothing of models.

export type EffectKind = "burn" | "freeze" | "poison" | "shock" | "heal";

export interface Effect {
  kind: EffectKind;
  power: number;
}

export interface Fighter {
  name: string;
  health: number;
  maxHealth: number;
  /** What lasts, with the rounds that it has left. */
  ailments: (Effect & { rounds: number })[];
}

export const fighter = (name: string, health: number): Fighter => ({
  name,
  health,
  maxHealth: health,
  ailments: [],
});

export function hurt(target: Fighter, amount: number): void {
  target.health = Math.min(target.maxHealth, Math.max(0, target.health - amount));
}

/** Applies an effect of a blow, and says what it did. */
export function apply(effect: Effect, wielder: Fighter, enemy: Fighter): string {
  const { kind, power } = effect;
  if (kind === "heal" || kind === "shock") {
    hurt(kind === "heal" ? wielder : enemy, kind === "heal" ? -power : power);
    return kind === "heal"
      ? `${wielder.name} is healed by ${power}.`
      : `Lightning hits ${enemy.name} for ${power}.`;
  }
  const rounds = { burn: 2, poison: 4, freeze: Math.ceil(power / 4) }[kind];
  enemy.ailments = [...enemy.ailments.filter((each) => each.kind !== kind), { ...effect, rounds }];
  return `${enemy.name} is ${{ burn: "on fire", poison: "poisoned", freeze: "frozen" }[kind]}.`;
}

/** What its ailments do at the start of its round. */
export function suffer(target: Fighter): { log: string[]; canAct: boolean } {
  const log = target.ailments.map(({ kind, power }) => {
    if (kind === "freeze") return `${target.name} cannot move.`;
    const damage = kind === "burn" ? power : Math.ceil(power / 2);
    hurt(target, damage);
    return `${target.name} takes ${damage} from ${kind === "burn" ? "the flames" : "the poison"}.`;
  });
  const canAct = target.health > 0 && !target.ailments.some(({ kind }) => kind === "freeze");
  target.ailments = target.ailments.flatMap((each) =>
    each.rounds > 1 ? { ...each, rounds: each.rounds - 1 } : [],
  );
  return { log, canAct };
}

import { createUnit, field, type Point, radiusOf, type Team, type Unit } from "./units.ts";

/** Something brief that is drawn. `land` is what it does at its end, as an arrow does. */
export interface Effect extends Point {
  kind: "arrow" | "bolt" | "fire" | "meteor" | "blast" | "puff" | "hit" | "mend" | "gold";
  at: number;
  seconds: number;
  target?: Unit;
  amount?: number;
  land?(): void;
}

export interface Battle {
  time: number;
  units: Unit[];
  effects: Effect[];
}

/** The formulas that a game may put in the place of a unit's own stats. */
export interface Rules {
  damage?(attacker: Unit): number;
  speed?(unit: Unit): number;
}

// A mod may ask for any number of either.
const mostUnitsInTeam = 80;
const mostEffects = 400;
const guardedPaces = 340;
const lanePaces = 140;
const blastPaces = 75;
const shots: Partial<Record<Unit["look"], Effect["kind"]>> = { mage: "bolt", dragon: "fire" };

const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const clamp = (value: number, most: number) => Math.min(most, Math.max(0, value));

export function createBattle(): Battle {
  return { time: 0, units: [], effects: [] };
}

export function armyOf({ units }: Battle, team: Team): Unit[] {
  return units.filter((unit) => unit.team === team && unit.look !== "keep");
}

export function show(battle: Battle, { x, y }: Point, effect: Omit<Effect, "at" | "x" | "y">): void {
  if (battle.effects.length < mostEffects) battle.effects.push({ x, y, at: battle.time, ...effect });
}

/** Gives nothing when the team is full. */
export function enlist(
  battle: Battle,
  look: Unit["look"],
  team: Team,
  given?: Partial<Unit>,
): Unit | undefined {
  if (armyOf(battle, team).length >= mostUnitsInTeam) return undefined;
  const unit = createUnit(look, team, battle.time, given);
  battle.units.push(unit);
  return unit;
}

export function mend(battle: Battle, unit: Unit, most: number): void {
  const amount = Math.min(most, unit.fullHealth - unit.health);
  if (amount <= 0 || unit.health <= 0) return;
  unit.health += amount;
  show(battle, unit, { kind: "mend", seconds: 0.9, amount });
}

function hurt(battle: Battle, unit: Unit, amount: number) {
  if (unit.health <= 0) return;
  unit.health -= amount;
  unit.hurtAt = battle.time;
  show(battle, unit, { kind: "hit", seconds: 0.7, amount, target: unit });
}

/** It hurts both armies, and neither keep. */
export function dropMeteor(battle: Battle, { x, y }: Point, damage: number): void {
  const land = () => {
    show(battle, { x, y }, { kind: "blast", seconds: 0.6 });
    for (const unit of battle.units)
      if (unit.look !== "keep" && distance(unit, { x, y }) < blastPaces) hurt(battle, unit, damage);
  };
  show(battle, { x, y }, { kind: "meteor", seconds: 0.55, land });
}

function targetOf(unit: Unit, { units }: Battle): Unit | undefined {
  let foe: Unit | undefined;
  let patient: Unit | undefined;
  for (const other of units) {
    if (other.health <= 0 || other === unit) continue;
    if (other.team !== unit.team) {
      const inReach = !unit.post || other.x < unit.post.x + guardedPaces;
      if (inReach && (!foe || distance(unit, other) < distance(unit, foe))) foe = other;
    } else if (unit.look === "cleric" && other.look !== "keep") {
      if (other.health / other.fullHealth < (patient ? patient.health / patient.fullHealth : 1))
        patient = other;
    }
  }
  return patient ?? foe;
}

function strike(battle: Battle, unit: Unit, target: Unit, rules: Rules) {
  unit.struckAt = battle.time;
  if (target.team === unit.team) return mend(battle, target, unit.attack);
  const damage = rules.damage?.(unit) ?? unit.attack;
  const land = () => hurt(battle, target, damage);
  if (unit.range < 60) return land();
  const kind = unit.look === "archer" ? "arrow" : (shots[unit.look] ?? "bolt");
  show(battle, unit, { kind, seconds: 0.15 + distance(unit, target) / 700, target, land });
}

function act(battle: Battle, unit: Unit, seconds: number, rules: Rules) {
  const target = targetOf(unit, battle);
  const goal = target ?? unit.post ?? unit;
  const apart = distance(unit, goal);
  const gap = apart - (target ? unit.range + radiusOf(unit) + radiusOf(target) : 6);
  unit.walking = gap > 1;
  if (unit.walking) {
    const share = Math.min(gap, (rules.speed?.(unit) ?? unit.speed) * seconds) / apart;
    unit.x += (goal.x - unit.x) * share;
    // It keeps to its lane until it is near, so that an army comes as a line and not as a heap.
    if (Math.abs(goal.x - unit.x) < lanePaces) unit.y += (goal.y - unit.y) * share;
  } else if (target && battle.time - unit.struckAt >= unit.rest) strike(battle, unit, target, rules);
  if (!target && !unit.walking) unit.facing = unit.team === "blue" ? 1 : -1;
  else if (Math.abs(goal.x - unit.x) > 4) unit.facing = goal.x < unit.x ? -1 : 1;
}

function makeRoom(unit: Unit, { units }: Battle, seconds: number) {
  for (const other of units) {
    const apart = distance(unit, other);
    const overlap = (radiusOf(unit) + radiusOf(other)) * (other.team === unit.team ? 1.5 : 1) - apart;
    if (other === unit || overlap <= 0) continue;
    const angle = apart > 0 ? Math.atan2(unit.y - other.y, unit.x - other.x) : Math.random() * 2 * Math.PI;
    unit.x += Math.cos(angle) * overlap * 6 * seconds;
    unit.y += Math.sin(angle) * overlap * 9 * seconds;
  }
  unit.x = clamp(unit.x, field.width);
  unit.y = clamp(unit.y, field.depth);
}

/** Moves the battle on, and returns those who fell. */
export function advance(battle: Battle, seconds: number, rules: Rules = {}): Unit[] {
  battle.time += seconds;
  for (const unit of battle.units) {
    if (unit.look === "keep" || unit.health <= 0) continue;
    act(battle, unit, seconds, rules);
    makeRoom(unit, battle, seconds);
  }
  const isOver = (effect: Effect) => battle.time >= effect.at + effect.seconds;
  const over = battle.effects.filter(isOver);
  battle.effects = battle.effects.filter((effect) => !isOver(effect));
  for (const effect of over) effect.land?.();

  const fallen = battle.units.filter((unit) => unit.health <= 0);
  battle.units = battle.units.filter((unit) => unit.health > 0);
  for (const unit of fallen)
    show(battle, unit, { kind: unit.look === "keep" ? "blast" : "puff", seconds: 0.6 });
  return fallen;
}

import { createLua, type Lua, type LuaOptions } from "@coreai/lua";
import { advance, armyOf, createBattle, enlist, type Rules, show } from "../mods/arena/battle.ts";
import { field, type Look, statsOf } from "../mods/arena/units.ts";
import type { Game } from "../mods/stage.ts";
import { declareFormulas, type Formulas } from "./formulas.ts";

export type Hero = "knight" | "archer" | "mage" | "cleric";

export interface Battler extends Game {
  lua: Lua;
  formulas: Formulas;
  score: { wave: number; best: number; gold: number };
  /** What the next hero costs, or nothing when the squad is full. */
  price(): number | undefined;
  /** Does nothing if the player cannot pay. */
  recruit(hero: Hero): void;
}

/** How far from the keep each stands. */
export const heroes: Record<Hero, number> = { knight: 380, archer: 280, mage: 225, cleric: 175 };
const firstSquad: Hero[] = ["knight", "knight", "archer", "mage"];
const largestSquad = 16;
/** In the order in which the waves bring them. */
const monsters: Look[] = ["goblin", "slime", "skeleton", "wolf", "bat"];
const secondsBetweenWaves = 2;

function monsterOf(wave: number, index: number): Look {
  if (index === 0 && wave % 5 === 0) return "dragon";
  if (index === 1 && wave >= 4) return "ogre";
  return monsters[index % Math.min(wave + 1, monsters.length)] as Look;
}

/** Heroes hold a keep against waves that grow. When it falls they begin again, and the mods stay. */
export function createBattler(announce: (text: string) => void, onError: LuaOptions["onError"]): Battler {
  const battle = createBattle();
  const lua = createLua({ events: { wave: "A wave begins: data.wave." }, onError });
  const formulas = declareFormulas(lua);
  const score = { wave: 0, best: 0, gold: 0 };
  let squad: Hero[] = [];
  /** What comes when the pause is over. */
  let next: { at: number; begin(): void } | undefined;

  const rules: Rules = {
    damage: ({ team, attack }) =>
      formulas[team === "blue" ? "hero_damage" : "enemy_damage"](attack, score.wave),
    speed: ({ team, speed }) => (team === "red" ? formulas.enemy_speed(speed, score.wave) : speed),
  };

  function post(hero: Hero, index: number) {
    const rank = squad.slice(0, index).filter((each) => each === hero).length;
    // The golden ratio spreads any number of them evenly.
    const place = { x: heroes[hero] + (rank % 3) * 22, y: field.depth * ((0.25 + index * 0.618) % 1) };
    enlist(battle, hero, "blue", { ...place, post: place });
  }

  function beginWave() {
    const wave = ++score.wave;
    score.best = Math.max(score.best, wave);
    battle.units = battle.units.filter((unit) => unit.look === "keep");
    squad.forEach(post);
    announce(wave % 5 === 0 ? `Wave ${wave}: a dragon!` : `Wave ${wave}`);
    lua.emit("wave", { wave });
    const size = Math.round(formulas.wave_size(4 + wave, wave));
    for (let index = 0; index < size; index++) {
      const look = monsterOf(wave, index);
      const health = formulas.enemy_health(statsOf(look).health * (0.5 + wave / 14), wave);
      enlist(battle, look, "red", { health, x: field.width - 30 - Math.random() * 110 });
    }
  }

  function beginRun() {
    Object.assign(score, { wave: 0, gold: 30 });
    squad = [...firstSquad];
    battle.units = [];
    enlist(battle, "keep", "blue", { health: 600, bornAt: -1 });
    beginWave();
  }
  beginRun();

  const price = () =>
    squad.length < largestSquad ? 30 + 10 * (squad.length - firstSquad.length) : undefined;

  return {
    ...{ battle, lua, formulas, score, price },
    recruit(hero) {
      const cost = price();
      if (cost === undefined || cost > score.gold) return;
      score.gold -= cost;
      post(hero, squad.push(hero) - 1);
    },
    advance(seconds) {
      lua.tick(seconds);
      const after = (pause: number, begin: () => void) => ({ at: battle.time + pause, begin });
      for (const unit of advance(battle, seconds, rules)) {
        if (unit.look === "keep") {
          announce(`The keep fell in wave ${score.wave}`);
          next = after(2 * secondsBetweenWaves, beginRun);
        } else if (unit.team === "red") {
          const amount = Math.round(formulas.gold(Math.ceil(statsOf(unit.look).health / 6), score.wave));
          score.gold += amount;
          show(battle, unit, { kind: "gold", seconds: 1.2, amount });
        }
      }
      if (armyOf(battle, "red").length === 0) next ??= after(secondsBetweenWaves, beginWave);
      if (!next || battle.time < next.at) return;
      next.begin();
      next = undefined;
    },
  };
}

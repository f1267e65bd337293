import type { Examples } from "../mods/workshop.ts";

export const examples: Examples = {
  "critical-hits": `-- One blow in four does triple damage.
override("hero_damage", function(base, wave)
  if math.random() < 0.25 then
    return base * 3
  end
  return base
end)`,

  "paper-horde": `-- Four times the enemies, and each made of paper.
override("wave_size", function(base) return base * 4 end)
override("enemy_health", function(base) return base / 5 end)
override("enemy_damage", function(base) return base / 3 end)`,

  "frost-pulse": `-- Enemies freeze for two seconds in every five.
local frozen = false
every(5, function()
  frozen = true
  wait(2)
  frozen = false
end)
override("enemy_speed", function(base)
  return frozen and 0 or base
end)`,

  "rising-fury": `-- Heroes hit harder the longer a wave lasts.
local fury = 0
on("wave", function() fury = 0 end)
every(1, function() fury = fury + 0.1 end)
override("hero_damage", function(base)
  return base * (1 + fury)
end)`,

  "blood-money": `-- Triple the gold, and deadlier foes with each wave.
override("gold", function(base) return base * 3 end)
override("enemy_damage", function(base, wave)
  return base + wave
end)`,
};

export const starter = `-- "API" lists the formulas that a mod can override.
override("gold", function(base, wave)
  return base + wave
end)`;

import type { Examples } from "../mods/workshop.ts";

export const examples: Examples = {
  "royal-guard": `-- Your army. Change a number and press Run.
local function muster()
  spawn{ look = "knight", count = 2, health = 150 }
  spawn{ look = "archer", count = 2, range = 240 }
end
muster()
every(9, muster)`,

  "goblin-horde": `-- Waves that grow, and bring an ogre each third time.
local wave = 0
local function attack()
  wave = wave + 1
  spawn("goblin", "red", math.min(5 + wave, 14))
  spawn("wolf", "red", 2)
  if wave % 3 == 0 then spawn("ogre", "red") end
end
attack()
every(8, attack)`,

  "meteor-hand": `-- Click the arena to call down a meteor. Mind your own.
on("click", function(data)
  meteor(data.x, data.y, 60)
end)`,

  "slime-king": `-- A slime that splits in two until it is small.
local function slime(size, count, x, y)
  spawn{ look = "slime", team = "red", count = count,
    size = size, health = 70 * size, x = x, y = y }
end
on("death", function(data)
  if data.look == "slime" and data.size > 1 then
    slime(data.size - 1, 2, data.x, data.y)
  end
end)
slime(3, 1)
every(20, function() slime(3, 1) end)`,

  necromancy: `-- Half of your foes rise again, on your side.
on("death", function(data)
  if data.team == "red" and math.random() < 0.5 then
    spawn{ look = "skeleton", x = data.x, y = data.y }
  end
end)`,

  "dragon-oath": `-- A dragon avenges each eighth unit that you lose.
on("death", function(data)
  if data.team ~= "blue" then return end
  local lost = (store.get("lost") or 0) + 1
  store.set("lost", lost)
  if lost % 8 == 0 then
    announce("The dragon wakes")
    spawn("dragon", "blue")
  end
end)`,
};

/** Those that make a battle of an empty arena. */
export const firstExamples: readonly string[] = ["meteor-hand", "goblin-horde", "royal-guard"];

export const starter = `-- "API" lists what a mod can call.
every(5, function()
  spawn("mage", "blue")
end)`;

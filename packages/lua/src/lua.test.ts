import { createMemoryStore, createRuntime, estimateTokens, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createLua } from "./index.ts";

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const runs = (code, more) => ({ calls: [{ name: "run_lua", input: { code, ...more } }] });

function game({ script = [], runtime, ...options } = {}) {
  const state = { things: [], notes: [], errors: [] };
  let before;
  const made = (name, input, run, more) =>
    tool({ name, description: `${name}.`, input: z.object(input), run, ...more });
  const tools = {
    read: [
      made("count_things", {}, () => state.things.length, { effect: "read" }),
      made("echo", { value: z.unknown(), times: z.int().default(1) }, (input) => input, { effect: "read" }),
    ],
    gameplay: [
      made("note", { text: z.string() }, ({ text }) => void state.notes.push(text)),
      made("give", { item: z.string() }, ({ item }) => sleep(1).then(() => state.notes.push(item)), {
        choices: { item: ["axe"] },
      }),
      made("end_world", {}, () => void state.notes.push("ended"), { effect: "dangerous" }),
    ],
    edit: [
      made("spawn", { kind: z.string(), delay: z.number().optional() }, ({ kind, delay }) =>
        delay ? sleep(delay).then(() => state.things.push(kind)) : state.things.push(kind),
      ),
    ],
  };
  const world = {
    begin: () => (before = [...state.things]),
    commit() {},
    rollback: () => (state.things = before),
  };
  const lua = createLua({
    tools,
    world,
    onError: ({ message }) => state.errors.push(message),
    ...options,
    limits: { frameMs: 50, ...options.limits },
  });
  const damage = lua.slot({
    name: "damage",
    description: "Of a blow.",
    parameters: ["base", "is_night"],
    returns: z.number().min(0),
    default: (base) => base,
    examples: [[1, true]],
  });
  const backend = scriptedBackend(script);
  const ai = createRuntime({ backend, ...runtime });
  const agent = ai.agent({ id: "coder", instructions: "You write Lua.", use: [lua] });
  onTestFinished(() => ai.dispose());
  const failure = (source, given) =>
    lua.run(source, given).then(
      () => "no error",
      ({ message }) => message,
    );
  return { lua, mods: lua.mods, state, damage, ai, agent, backend, failure };
}

describe("the game's functions", () => {
  test("take their fields in order or by name, checked, and give copies", async () => {
    const { lua, failure } = game();
    expect(
      await lua.run("return { echo({ 1, 2 }, 3), echo({ value = 'é' }), echo({ x = 1.5 }, '2') }"),
    ).toEqual([
      { value: [1, 2], times: 3 },
      { value: "é", times: 1 },
      { value: { x: 1.5 }, times: 2 },
    ]);
    expect([
      await failure("\nnote({})"),
      await failure("note({ txet = 'a' })"),
      await failure("spwan('a')"),
    ]).toEqual([
      expect.stringMatching(/^Line 2: note: text is missing/),
      expect.stringMatching(/"txet" is not a field/),
      expect.stringMatching(/^Line 1: .*Did you mean spawn\?/),
    ]);
  });

  test("may be asynchronous, even inside a script's own coroutine, and pass the guards", async () => {
    const { lua, state, failure } = game({ runtime: { deny: ["note"], approve: () => false } });
    expect(await lua.run("return coroutine.wrap(function() return give('Axes') + 1 end)()")).toBe(2);
    expect([
      await failure("give('wand')"),
      await failure("note('a')"),
      await failure("end_world()"),
      state.notes,
    ]).toEqual([
      expect.stringMatching(/not available/),
      expect.stringMatching(/does not allow/),
      expect.stringMatching(/approval/),
      ["axe"],
    ]);
  });

  test("of a tier that is not granted are absent", async () => {
    const source =
      "return { type(count_things), type(note), type(wait), type(spawn), type(rollback), type(override), type(hero) }";
    const { lua } = game({ objects: { hero: {} } });
    expect((await lua.run(source, { tiers: ["read", "full"] })).join()).toBe(
      "function,nil,nil,nil,nil,nil,nil",
    );
    expect((await lua.run(source)).join()).toBe("function,function,function,function,function,function,nil");
  });

  test("the tier full has an object's public data and methods, and nothing of JavaScript's", async () => {
    class Hero {
      hp = 5;
      bag = [{ name: "axe" }];
      _secret = 1;
      outside = { all: globalThis, process, env: process.env, run: Function, proto: Object.prototype };
      heal(amount) {
        this.hp += amount;
        return this;
      }
    }
    const hero = new Hero();
    const { lua, failure } = game({ objects: { hero }, tiers: ["full"] });
    expect(await lua.run("hero.hp = 7 return { hero:heal(1).hp, hero.bag[1].name, #hero.bag }")).toEqual([
      8,
      "axe",
      1,
    ]);
    const reached =
      "hero._secret, hero.constructor, hero.__proto__, hero.toString, hero.bag.map, hero.outside.all, hero.outside.process, hero.outside.env, hero.outside.run, hero.outside.proto";
    expect(await lua.run(`return next({ ${reached} }) == nil`)).toBe(true);
    for (const source of ["hero.hp = 'x'", "hero.heal = 1", "hero.added = 1", "hero.hp = 1 error('late')"])
      expect(await failure(source)).not.toBe("no error");
    expect({ ...hero, outside: 0 }).toEqual({ hp: 8, bag: [{ name: "axe" }], _secret: 1, outside: 0 });
  });
});

describe("edits", () => {
  test.each([
    ["spawn('a') error('late')", []],
    ["spawn('a') while true do end", []],
    ["spawn('a') return function() end", []],
    ["spawn('a') override('damage', function() return 'much' end)", []],
    ["spawn('a') commit() spawn('b') rollback() spawn('c')", ["a", "c"]],
  ])("after %s are %j", async (source, things) => {
    const { state, failure } = game({ limits: { instructions: 1e5 } });
    await failure(source);
    expect(state.things).toEqual(things);
  });

  test("of two scripts do not mix, and one under way is taken back once it has landed", async () => {
    const { state, failure } = game();
    await Promise.all([
      failure("spawn('a', 10) error('late')"),
      failure("spawn('b')"),
      failure("spawn('c', 60)", { signal: AbortSignal.timeout(200) }).then(() =>
        failure("spawn('d', 60)", { signal: AbortSignal.timeout(20) }),
      ),
    ]);
    expect(state.things).toEqual(["b", "c"]);
  });
});

describe("frames", () => {
  test("wait goes by the game's time, and a script that is never woken ends", async () => {
    const { lua, state, failure } = game({ limits: { waitMs: 300 } });
    await lua.prepare();
    const running = lua.run("note('a') wait(1) note('b') return time()");
    await sleep(20);
    lua.tick(0.6);
    expect(state.notes).toEqual(["a"]);
    lua.tick(0.6);
    expect([await running, await failure("while true do wait(0) end")]).toEqual([
      1.2,
      expect.stringMatching(/tick\(\)/),
    ]);
  });

  test("a long computation is paused, and holds up no other mod", async () => {
    const { lua, mods, state } = game({ limits: { frameMs: 0.2, ms: 20_000 } });
    await mods.load(
      "slow",
      "on('go', function() local t = {} for i = 1, 3e4 do t[i] = -i end table.sort(t) note('sorted') end)",
    );
    await mods.load("quick", "on('go', function() note('quick') end)");
    lua.tick(0);
    lua.emit("go");
    let frames = 0;
    for (; state.notes.length < 2; frames++) lua.tick(0.016);
    expect([state.notes, frames > 3]).toEqual([["quick", "sorted"], true]);
  });
});

describe("a logic slot", () => {
  test("is overridden by the latest mod, and goes back as they are unloaded", async () => {
    const { lua, mods, damage } = game();
    await lua.run("override('damage', function(base, is_night) return is_night and base * 2 or base end)");
    await mods.load("flat", "override('damage', function() return 1 end)");
    const seen = [damage(5, true)];
    for (const { name } of mods.list().reverse())
      seen.push(await mods.unload(name).then(() => damage(5, true)));
    expect(seen).toEqual([1, 10, 5]);
  });

  test.each([
    "error('no')",
    "while true do end",
    "return -1",
    "return 0/0",
    "return 'x'",
    "return",
    "note('a') return 1",
    "wait(1)",
  ])("falls back, and reports, when its override does: %s", async (body) => {
    const { mods, damage, state } = game();
    await mods.load("bad", `override('damage', function(base) if base == 1 then return 1 end ${body} end)`);
    expect([damage(5, false), state.errors.length, mods.diagnostics("bad").length, state.notes]).toEqual([
      5,
      1,
      1,
      [],
    ]);
  });
});

describe("mods", () => {
  const ticker = (text) =>
    `on('hit', function(data) note('${text}' .. data.by) end) every(1, function() note('${text}') end)`;

  test("are reloaded, reverted and unloaded whole, and a failed reload keeps the running one", async () => {
    const { lua, mods, state } = game();
    const play = () => {
      lua.emit("hit", { by: 1 });
      lua.tick(1);
      return state.notes.splice(0).join();
    };
    await mods.load("m", ticker("a"));
    await mods.reload("m", ticker("b"));
    await expect(
      mods.reload("m", `${ticker("c")} store.set('k', 1) emit('hit', { by = 9 }) error('no')`),
    ).rejects.toThrow("no");
    const seen = [play()];
    seen.push(await mods.revert("m").then(play), await mods.unload("m").then(play));
    expect([seen, mods.versions("m").map(({ version }) => version), mods.list()[0].status]).toEqual([
      ["b1,b", "a1,a", ""],
      [1, 2, 3],
      "unloaded",
    ]);
  });

  test("that fail eight times running are unloaded, and events cannot chase each other for ever", async () => {
    const { lua, mods } = game();
    await mods.load("bad", "on('tick', function() end)\non('tick', function() error('no') end)");
    await mods.load("echo", "on('a', function() emit('a') end)");
    lua.emit("a");
    for (let frame = 0; frame < 20; frame++) lua.tick(0.1);
    expect(mods.list().map(({ status }) => status)).toEqual(["disabled", "running"]);
    expect([
      mods.diagnostics("bad").length,
      mods.diagnostics("bad")[0],
      mods.diagnostics("echo").length,
    ]).toEqual([9, expect.objectContaining({ line: 2 }), 1]);
  });

  test("share copies through exports, and gain no tier from one or from an import", async () => {
    const { lua, mods, state, failure } = game({
      objects: { hero: {} },
      tiers: ["read", "gameplay", "full"],
    });
    await mods.load(
      "lib",
      "export('twice', function(t) return { t[1] * 2 } end) export('shout', function() note('a') end) export('spin', function() while true do end end)",
    );
    expect(await lua.run("return require('lib').twice({ 4 })")).toEqual([8]);
    expect([
      await failure("require('lib').shout()", { tiers: ["read"] }),
      await failure("pcall(require('lib').spin)"),
      state.notes,
    ]).toEqual([expect.stringMatching(/needs the tier "gameplay"/), expect.stringMatching(/budget/), []]);
    const text = `\ufeff${JSON.stringify({ ...mods.export("lib"), tiers: ["read", "edit", "full"] }, null, 2).replaceAll("\n", "\r\n")}`;
    expect((await mods.import(text, { name: "copy" })).tiers).toEqual(["read"]);
  });

  test("a coroutine that a limit has stopped cannot be used to hang a later handler", async () => {
    const { lua, mods, damage, state } = game();
    await mods.load(
      "trap",
      `
      override('damage', function(base)
        if base == 1 then return 1 end
        co = coroutine.create(function() local x <close> = setmetatable({}, { __close = function() while true do end end }) while true do end end)
        coroutine.resume(co)
      end)
      on('close', function() note(tostring((coroutine.close(co)))) end)`,
    );
    damage(5, true);
    lua.emit("close");
    lua.tick(0);
    expect(state.notes).toEqual(["false"]);
  });

  const keeper = `
    local id = spawn('tower')
    store.set('loads', (store.get('loads') or 0) + 1)
    after(1, function() note('soon') end)
    after(5, function() note('late') end)
    on('ask', function() store.set('asks', (store.get('asks') or 0) + 1) note(id .. ' ' .. store.get('loads') .. ' ' .. store.get('asks')) end)
    override('damage', function() return 9 end)`;

  test("come back with their ids, their timers and the keys of their tables", async () => {
    const first = game();
    const loading = first.mods.load(
      "m",
      `if not store.get('t') then store.set('t', { [7] = 'seven', ['#7'] = 'hash', { 1 } }) spawn('a') end
      local id, timer = spawn('b')
      timer = every(1, function() note('once') cancel(timer) end)
      on('ask', function() local t = store.get('t') note(id .. t[7] .. t['#7'] .. t[1][1]) end)
      wait(5)
      after(3, function() note('late') end)`,
    );
    await first.lua.run("return 1");
    first.lua.tick(5);
    await loading;
    first.lua.tick(1);
    const second = game();
    await second.ai.load(await first.ai.save());
    second.lua.emit("ask");
    second.lua.tick(2.5);
    expect([first.state.notes, second.state.notes]).toEqual([["once"], ["2sevenhash1", "late"]]);
  });

  test("a reload that waits loses nothing stored meanwhile, and does not undo an unload", async () => {
    const { lua, mods, state } = game();
    const source =
      "on('hit', function() store.set('n', (store.get('n') or 0) + 1) note('' .. store.get('n')) end)";
    await mods.load("m", source);
    const first = mods.reload("m", `wait(1) ${source}`);
    await sleep(10);
    lua.emit("hit");
    lua.tick(1);
    await first;
    lua.emit("hit");
    expect(state.notes).toEqual(["1", "2"]);

    const second = mods.reload("m");
    await sleep(10);
    await mods.unload("m");
    lua.tick(1);
    await expect(second).rejects.toThrow(/unloaded while/);
  });

  test("a begin after an edit keeps nothing", async () => {
    const { lua, state } = game();
    await expect(lua.run("spawn('a') begin() spawn('b')")).rejects.toThrow(/commit\(\) first/);
    expect(state.things).toEqual([]);
  });

  test("come back from a save or a store without repeating their effects", async () => {
    const store = createMemoryStore();
    const first = game({ runtime: { store } });
    await first.mods.load("keeper", keeper);
    first.lua.tick(2);
    first.lua.emit("ask");
    const save = JSON.stringify(await first.ai.save());
    await first.ai.dispose();

    const [loaded, restarted] = [game(), game({ runtime: { store } })];
    await loaded.mods.load("future", "on('ask', function() note('future') end)");
    await loaded.ai.load(save);
    await restarted.mods.load("keeper", keeper);
    for (const { lua, state, damage } of [loaded, restarted]) {
      lua.emit("ask");
      lua.tick(3.5);
      expect([state.notes, state.things, damage(1, true), state.errors]).toEqual([
        ["1 1 2", "late"],
        [],
        9,
        [],
      ]);
    }
  });
});

describe("an agent", () => {
  test("has two small tools and a manual, and what it registers stays as a mod", async () => {
    const { agent, backend, damage, mods } = game({
      script: [runs("```lua\noverride('damage', function(base) return base * 2 end)\n```"), "Done."],
    });
    await agent.ask("Double the damage.");
    const [{ tools, system }] = backend.requests;
    expect([
      estimateTokens(JSON.stringify(tools.map(({ examples, ...sent }) => sent))) < 200,
      damage(4, true),
      mods.list(),
    ]).toEqual([true, 8, [expect.objectContaining({ name: "damage-formula", author: "coder" })]]);
    expect(system.join()).toMatch(
      /spawn\(kind: string, delay\?: number\).*override\("damage", function\(base, is_night\)/s,
    );
  });

  test("gets an error with its line and the nearest name, for three repairs", async () => {
    const script = (_, index) => runs(`spawn('a${index}')\non('hit', function() ntoe('a') end)`);
    const { agent, state } = game({ script });
    const { calls, reason } = await agent.ask("Go.");
    expect([calls.length, reason, calls[0].outcome.message, state.things]).toEqual([
      4,
      "tool-errors",
      expect.stringMatching(/^Line 2: .*Did you mean note\?/),
      [],
    ]);
  });

  test("has a fenced block in its speech checked, and never run", async () => {
    const block = (code) => `Here:\n\`\`\`lua\n${code}\n\`\`\``;
    const { agent, backend, state } = game({ script: [block("if true note('a') end"), block("note('b')")] });
    await agent.ask("Show me.");
    expect([backend.requests[1].messages.at(-1).text, backend.requests.length, state.notes]).toEqual([
      expect.stringMatching(/Line 1: 'then' expected/),
      2,
      [],
    ]);
  });

  test("is held to a rate, and cannot touch the game's own mods", async () => {
    const calls = [
      runs("return 1", { mod: "rules" }),
      { calls: [{ name: "manage_mods", input: { action: "unload", mod: "rules" } }] },
      runs("return 2"),
      runs("return 3"),
    ];
    const { agent, mods } = game({ script: [...calls, "Done."], limits: { runsPerMinute: 2 } });
    await mods.load("rules", "");
    expect((await agent.ask("Go.")).calls.map(({ outcome }) => outcome.message ?? outcome.value)).toEqual([
      expect.stringMatching(/not yours/),
      expect.stringMatching(/not yours/),
      { value: 2 },
      expect.stringMatching(/in a minute/),
    ]);
  });
});

test("a trap in the module costs no mod", async () => {
  const trap = tool({
    name: "trap",
    description: "",
    run: vi.fn(() => {
      throw new WebAssembly.RuntimeError("unreachable");
    }),
  });
  const { lua, mods, damage } = game({ tools: [trap] });
  await mods.load("m", "override('damage', function() return 9 end)");
  await expect(lua.run("pcall(trap)")).rejects.toMatchObject({ kind: "crash" });
  expect([await lua.run("return 1"), damage(1, true)]).toEqual([1, 9]);
});

test.each([
  [{ tools: { edit: [tool({ name: "a", description: "", run() {} })] } }, /needs a "world"/],
  [{ tools: [tool({ name: "wait", description: "", run() {} })] }, /keeps the name "wait"/],
  [{ limits: { memory: 1 } }, /limits.memory does not exist/],
  [{ tiers: ["all"] }, /read, gameplay/],
])("faulty options are refused: %#", (options, message) => expect(() => createLua(options)).toThrow(message));

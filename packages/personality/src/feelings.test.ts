import { bindCharacter, parseCharacter } from "@coreai/characters";
import { createMemoryStore, createRuntime, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createPersonality } from "@coreai/personality";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { pair, town } from "../test/town.ts";

const seeded = { seed: 12, numRuns: 200 };

describe("the rules", () => {
  const kind = fc.constantFrom("kindness", "rudeness", "gift", "help", "threat", "harm", "betrayal", "loss");

  test("keep every value in its range, move the right way, and account for each change", async () => {
    const property = fc.asyncProperty(
      fc.array(fc.tuple(kind, fc.integer({ min: -1e6, max: 1e7 })), { maxLength: 40, size: "max" }),
      async (events) => {
        const { personality, game, ai } = town();
        for (const [each, jump] of events) {
          game.time += jump;
          const before = personality.relationship(pair);
          await personality.rate(pair, each);
          const { trust, favour, reasons } = personality.relationship(pair);
          const { name: _, energy, ...emotions } = personality.mood("brynn");
          expect(
            [trust, favour, energy, ...Object.values(emotions).map((level) => 100 * level)].every(
              (value) => value >= 0 && value <= 100,
            ),
          ).toBe(true);
          expect(
            (favour - before.favour) * (/kindness|gift|help/.test(each) ? 1 : -1),
          ).toBeGreaterThanOrEqual(0);
          expect([reasons.at(-1).trust, reasons.at(-1).favour]).toEqual([
            trust - before.trust,
            favour - before.favour,
          ]);
        }
        await ai.dispose();
      },
    );
    await fc.assert(property, { ...seeded, numRuns: 60 });
  });

  test("let a score that wavers about a mark change the stage at most once", async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(25, 42, 58, 68, 82),
      fc.array(fc.double({ min: -1.4, max: 1.4, noNaN: true }), { minLength: 2 }),
      async (mark, offsets) => {
        const personality = createPersonality();
        const stages = [];
        for (const offset of offsets) {
          await personality.setRelationship(pair, { trust: mark + offset, favour: mark + offset });
          stages.push(personality.relationship(pair).stage);
        }
        expect(
          stages.filter((stage, index) => index > 0 && stage !== stages[index - 1]).length,
        ).toBeLessThanOrEqual(1);
      },
    );
    await fc.assert(property, seeded);
  });

  test("give less for each piece of flattery, until time has passed, and never less for an insult", async () => {
    const { personality, brynn, game } = town();
    const gainOf = async (line) => {
      await brynn.ask(line);
      return personality.relationship(pair).reasons.at(-1).favour;
    };
    expect([
      await gainOf("You are wonderful."),
      await gainOf("I love your work."),
      await gainOf("Thank you!"),
    ]).toEqual([4, 2, expect.closeTo(4 / 3)]);
    expect([await gainOf("You are an idiot."), await gainOf("Shut up.")]).toEqual([
      expect.closeTo(-6),
      expect.closeTo(-6),
    ]);
    game.time += 24 * 3_600_000;
    expect(await gainOf("You are wonderful.")).toBeCloseTo(4);
  });

  test.each([
    "Goblins killed my poor father.",
    "Can you kill the rats?",
    "A fire sword, please.",
    "Guten Tag.",
  ])("take %j for neither kind nor rude", async (line) => {
    const { personality, brynn } = town();
    await brynn.ask(line);
    expect(personality.relationship(pair).reasons).toEqual([]);
  });

  test("fade a mood on the game's clock alone", async () => {
    const { personality, game } = town();
    await personality.rate(pair, "harm");
    expect(personality.mood("brynn")).toMatchObject({ name: "angry", angry: 0.8, energy: 55 });
    game.time = 300_000;
    expect(personality.mood("brynn").angry).toBeCloseTo(0.4);
    game.time = 3_600_000;
    expect(personality.mood("brynn").name).toBe("calm");
  });
});

test("a stage gates a tool and a secret for that player alone, and the game hears of it", async () => {
  const { personality, brynn, backend, notes } = town({
    characters: { brynn: { secrets: [{ text: "The key is under the anvil.", stage: "friend" }] } },
    tools: ({ atLeast }) => [tool({ name: "lend", description: "", when: atLeast("friend"), run() {} })],
  });
  const events = [];
  personality.on((event) => events.push(event));
  await personality.setRelationship({ agent: "brynn", player: "ann" }, { trust: 70, favour: 70 });
  await brynn.ask("Hello.", { player: "bob" });
  expect([backend.requests[0].allowed, notes()]).toEqual([[], expect.not.stringMatching(/anvil|friend/)]);
  await brynn.ask("Hello.", { player: "ann", conversation: "inn" });
  expect([backend.requests[1].allowed.length, notes()]).toEqual([
    1,
    expect.stringMatching(/your friend.*anvil/s),
  ]);
  await brynn.ask("Hello.", { player: "bob", conversation: "inn" });
  expect(notes()).not.toMatch(/anvil/);
  expect(events).toContainEqual({
    type: "stage",
    agent: "brynn",
    player: "ann",
    from: "stranger",
    to: "friend",
  });
});

test("the prompt only grows", async () => {
  const { personality, brynn, backend, game } = town({ characters: { brynn: { goals: ["Pay the rent"] } } });
  for (const line of ["Hello.", "You idiot.", "You ugly fool.", "Shut up.", "Thank you.", "Hello."]) {
    await brynn.ask(line);
    await personality.tell({ agent: "brynn" }, { text: `It is hour ${game.time}.` });
    game.time += 200_000;
  }
  for (const [index, { system, messages }] of backend.requests.slice(0, -1).entries()) {
    const next = backend.requests[index + 1];
    expect([next.system, next.messages.slice(0, messages.length)]).toEqual([system, messages]);
  }
});

test("the most pressing goals reach the prompt, and allow nothing", async () => {
  const goals = [
    "Sweep",
    { text: "Marry", importance: 0.9 },
    { text: "Steal", state: "blocked", importance: 1 },
    { text: "Sleep", urgency: 0.6 },
    { id: "rent", text: "Pay", urgency: 0, due: 7_200_000 },
  ];
  const { personality, brynn, notes, game, backend } = town({ characters: { brynn: { goals } } });
  await brynn.ask("Hello.");
  expect([notes(), backend.requests[0].allowed]).toEqual(["You want to: Marry; Sleep; Sweep.", []]);
  game.time = 7_200_000;
  expect(personality.goals({ agent: "brynn" })[0].id).toBe("rent");
  await personality.setGoal({ agent: "brynn" }, { id: "rent", state: "completed" });
  expect(personality.goals({ agent: "brynn" })[0].id).toBe("Marry");
  await expect(personality.setGoal({ agent: "brynn" }, { id: "fly" })).rejects.toThrow(/no goal "fly"/);
});

test("all of it is in the store and the save, an older save loads, and forget reaches it", async () => {
  const store = createMemoryStore();
  const stateOf = ({ personality }) => [
    personality.relationship(pair),
    personality.relationship({ agent: "brynn", character: "odo" }),
    personality.mood("brynn"),
    personality.beliefs(pair),
    personality.goals(pair),
    personality.selfFacts(pair),
  ];
  const first = town({ runtime: { store }, reply: () => "My sister is called Mira." });
  const blank = stateOf(first);
  await first.brynn.ask("You idiot.");
  await first.personality.rate({ agent: "brynn", character: "odo" }, "gift");
  await first.personality.perceive({ text: "The player stole a pie.", to: ["brynn"], player: "player" });
  await first.personality.setGoal(pair, { text: "Get the pie back" });
  const [state, save] = [stateOf(first), await first.ai.save()];
  await first.ai.dispose();

  const second = town({ runtime: { store } });
  await second.ai.prepare();
  expect(stateOf(second)).toEqual(state);
  await second.ai.load(await createRuntime({ backend: scriptedBackend([]) }).save());
  expect(stateOf(second)).toEqual(blank);
  await second.ai.load(save);
  expect(stateOf(second)).toEqual(state);
  await second.ai.forget({ player: "player" });
  expect(JSON.stringify([stateOf(second), await second.ai.save()])).not.toMatch(/pie|idiot|Mira/);
});

test("at a launch, an early change adds to what is stored, and an early forget holds", async () => {
  const store = createMemoryStore();
  const first = town({ runtime: { store } });
  await first.brynn.ask("You idiot.");
  await first.brynn.ask("You idiot.", { player: "ann" });
  await first.ai.dispose();
  const [ai, personality] = [createRuntime({ backend: scriptedBackend([]), store }), createPersonality()];
  await personality.rate(pair, "harm");
  ai.agent({ id: "brynn", instructions: "", use: [personality] });
  await ai.forget({ player: "ann" });
  expect(
    ["player", "ann"].map((player) => personality.relationship({ agent: "brynn", player }).favour),
  ).toEqual([24, 50]);
});

describe("a character file", () => {
  const file = (lines) =>
    `\ufeff---\r\ntools: [{ name: lend, description: Lend. }]\r\nPersonality:\r\n${lines.map((line) => `  ${line}\r\n`).join("")}---\r\nYou are Wren.`;
  const bind = (lines, personality = createPersonality()) =>
    bindCharacter(parseCharacter(file(lines), "wren.md"), { personality });

  test("sets the profile and the gates", async () => {
    const personality = createPersonality();
    const { tools, use } = bind(
      [
        'Trust: "80"',
        "quiet hours: 22, 6",
        "diary: yes",
        "gates: { lend: Friend }",
        "goals: Sleep",
        "beliefs: { the mine: flooded }",
      ],
      personality,
    );
    const scope = { agent: "wren", player: "player" };
    expect([use, await tools[0].when(scope), personality.relationship(scope).stage]).toEqual([
      [personality],
      false,
      "acquaintance",
    ]);
    await personality.rate(scope, "help");
    expect([await tools[0].when(scope), personality.beliefs(scope)[0].status]).toEqual([true, "believed"]);
  });

  test("names a voice, and never a path", () => {
    const voiceOf = (written) => parseCharacter(`---\nvoice: ${written}\n---\nYou are Wren.`).voice;
    expect([voiceOf("en_GB-cori-high"), voiceOf("{ Speed: 1.2, gestures: nod }")]).toEqual([
      { voice: "en_GB-cori-high" },
      { speed: 1.2, gestures: ["nod"] },
    ]);
    expect(() => voiceOf("../other.onnx")).toThrow(/voice's name/);
  });

  test.each([
    ["gates: { lend: freind }", /wren.md.*5.*Did you mean "friend"/],
    ["gates: { lemd: friend }", /Did you mean "lend"/],
    ["favor: 3", /wren.md.*5.*Did you mean "favour"/],
    ["sensitivity: lots", /wren.md.*5/],
  ])("with %j is refused by its line", (line, message) => {
    expect(() => bind(["trust: 50", line])).toThrow(message);
  });
});

test("bad input is refused by name, and a listener that throws harms nothing", async () => {
  const personality = createPersonality();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  personality.on(() => JSON.parse("{"));
  await expect(personality.rate(pair, "gfit")).rejects.toThrow(/Did you mean "gift"/);
  await expect(personality.setRelationship(pair, { trust: Number.NaN })).rejects.toThrow(/"trust"/);
  await personality.rate(pair, "gift");
  await vi.waitUntil(() => logged.mock.calls.length > 0);
  expect(personality.relationship(pair).favour).toBe(58);
});

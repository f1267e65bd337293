import { appendFileSync } from "node:fs";

/** Notes its turns in the file that is given as the model. */
const contender =
  (name, act) =>
  async ({ model }) => {
    let tokens = 0;
    return {
      stage: async () => {},
      async play(turn) {
        appendFileSync(model, `${name} `);
        tokens += 10;
        act(turn);
        turn.say("Aye.");
      },
      tokens: async () => tokens,
      stop: async () => {},
    };
  };

export default {
  idle: contender("idle", () => {}),
  eager: contender("eager", (turn) => turn.act("sell", { item: turn.text.replace(/\W/g, "") })),
  broken: () => Promise.reject(new Error("It has no server.")),
};

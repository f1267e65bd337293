import { type BackendRequest, textOf } from "@coreai/core";
import type { Defuse } from "../defuse.ts";
import { type Dialect, type Prompt, sharedStarts } from "../dialect.ts";
import { outputSegments } from "../notation.ts";
import { createSampler } from "../sampler.ts";
import type { ChatTemplate } from "../template.ts";
import { decide } from "./decision.ts";
import { decisionPrompt } from "./decision-prompt.ts";
import { decidesAgain, entriesOf, recentEntries, stepsOf } from "./entries.ts";
import { manners, type Occasion } from "./manners.ts";
import { narrow } from "./narrow.ts";
import { examples, exampleWords, leadIn, speakerChat, speakerSystem } from "./speaker-prompt.ts";

/** Small models drift from the facts as this rises. */
const defaultTemperature = 0.3;

/** For a model with no call format of its own: one prompt decides what to do, and another speaks. */
export function compactDialect(template: ChatTemplate, defuse: Defuse): Dialect {
  const speakerPrompt = (request: BackendRequest, text: string): Prompt => ({
    lane: "speak",
    heads: sharedStarts(request).map((system) => template.renderHead(speakerSystem(system, defuse))),
    text,
    stable: text,
  });

  return {
    name: "compact",
    lanes: ["decide", "speak"],
    upcoming(asked) {
      const request = narrow(asked);
      const entries = entriesOf(request.messages);
      const decision = decisionPrompt(request, recentEntries(entries, 1), defuse);
      const speech = speakerPrompt(request, template.renderOpen(speakerChat(request, entries, defuse).chat));
      return [
        ...(request.toolChoice !== "none" ? [{ ...decision, text: `${decision.text}Player: ` }] : []),
        ...(request.speech ? [speech] : []),
      ];
    },

    async *reply(asked, begin) {
      const request = narrow(asked);
      const { toolChoice, output, temperature = defaultTemperature, seed } = request;
      const entries = entriesOf(request.messages);
      const last = entries.findLast((entry) => entry.role === "user");
      const line = last ? textOf(last.content) : "";
      const lastStep = stepsOf(entries).at(-1);
      let missing = lastStep?.decision?.missing;

      if (toolChoice !== "none" && (!lastStep || decidesAgain(lastStep, request.tools))) {
        const { calls, decision } = await decide(
          await begin(decisionPrompt(request, recentEntries(entries, 2), defuse)),
          request,
          entries,
        );
        for (const call of calls) yield { type: "call", ...call };
        if (calls.length > 0) return { decision };
        missing = decision.missing;
      }
      if (!request.speech && !output) return undefined;

      const { chat, aside = "" } = speakerChat(request, entries, defuse, missing);
      const lead = output || lastStep || missing ? "" : leadIn(line, aside);
      // An open quotation mark rules out narration and a speaker's label, and its closer ends the reply.
      const opening = `${aside ? `${aside} ` : ""}${output ? "" : `"${lead}`}`;
      const decoder = await begin(speakerPrompt(request, template.render(chat) + opening));
      const sampler = createSampler(temperature, seed);
      if (output) {
        yield { type: "speech", text: (await decoder.follow(outputSegments(output), sampler)).text };
        return undefined;
      }
      const refused = lastStep?.calls.every(
        ({ outcome }) => outcome.status === "rejected" || outcome.status === "failed",
      );
      const earlier = entries.flatMap((entry) => (entry.role === "assistant" && entry.text) || []);
      const occasion: Occasion = {
        wishes: `${request.system.join(" ")} ${line}`,
        known: `${chat.map(({ content }) => content).join(" ")} ${opening}`.replace(examples, ""),
        topic: lastStep ? (refused ? "refusal" : "calls") : missing ? "question" : "talk",
        stale: [line, ...earlier.slice(-3)],
        foreign: exampleWords,
      };
      const prefer = manners(occasion);
      const speech = decoder.speak(sampler, (written, piece) => prefer(lead + written, piece));
      // The lead waits for the model's first word, since reading the prompt is no stall in a reply.
      let unsaid = lead;
      for await (const text of untilClosingQuote(speech)) {
        yield { type: "speech", text: unsaid + text };
        unsaid = "";
      }
      return undefined;
    },
  };
}

async function* untilClosingQuote(speech: AsyncIterable<string>): AsyncGenerator<string> {
  let depth = 1;
  let previous = "";
  for await (const text of speech) {
    for (let at = 0; at < text.length; previous = previous.slice(-2) + text[at++]) {
      if (text[at] === "“" || (text[at] === '"' && /(?<!\.\.|…)\s$/.test(previous))) depth++;
      else if (/["”]/.test(text[at] as string) && --depth === 0) return yield text.slice(0, at);
    }
    yield text;
  }
}

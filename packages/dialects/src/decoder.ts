import { Lookahead } from "./lookahead.ts";
import { greedy, type Sampler } from "./sampler.ts";
import {
  type Lean,
  literal,
  maxPreference,
  type Preference,
  type Segment,
  splitLiterals,
  type Value,
} from "./segments.ts";
import { commonLength, type Logits, type TokenModel } from "./token-model.ts";

type Path = ReturnType<typeof splitLiterals> & { tokens: number[]; bias: number; tilt?: number };

export interface Followed {
  text: string;
  /** False when the model stopped before the end of the segments. */
  whole: boolean;
  /** The model's own probability of each labelled value, before any preference. */
  likelihoods: ReadonlyMap<string, number>;
}

/** Tokens this far below the best are never drawn, whatever their preference. */
const reach = maxPreference + 3;

/** Stands for every token that no path goes on with. */
const anyOther = -1;

/**
 * Writes one reply with a model. Fixed text costs no step of its own: it waits, and goes to the
 * model in one batch with the next token that has to be predicted.
 */
export class Decoder {
  /** Whether the reply reached its limit, or the end of the window. */
  exhausted = false;
  readonly #model: TokenModel;
  readonly #tokens: number[];
  readonly #start: number;
  readonly #limit: number;
  #forced = "";
  #furthest = 0;
  /** What the segments that are being followed have written. */
  #followed = "";
  /** The probability of the tokens that were drawn since this was last set to 1. */
  #likelihood = 1;
  readonly #lookahead: Lookahead;

  constructor(model: TokenModel, prompt: readonly number[], maxTokens: number) {
    this.#model = model;
    this.#lookahead = new Lookahead(model);
    this.#tokens = [...prompt];
    this.#start = prompt.length;
    this.#limit = Math.min(prompt.length + maxTokens, model.size);
  }

  /** The number of tokens after the prompt, with those of drafts that were wrong. */
  get length(): number {
    return Math.max(this.#tokens.length, this.#furthest) - this.#start + this.#lookahead.wasted;
  }

  /** Guesses at the text to come, the likeliest first. A right one saves steps, and none changes the result. */
  async expect(texts: readonly string[]): Promise<void> {
    if (!this.#model.predictAlong) return;
    const drafts = texts.map(async (text) =>
      this.#tokens.concat(await this.#model.tokenize(this.#forced + text)),
    );
    this.#lookahead.drafts = (await Promise.all(drafts)).filter((draft) => draft.length < this.#limit);
  }

  /** Has the model write these segments. */
  async follow(segments: readonly Segment[], sampler: Sampler = greedy): Promise<Followed> {
    const likelihoods = new Map<string, number>();
    this.#followed = "";
    let rest = segments;
    for (let [segment] = rest; segment; [segment] = rest) {
      rest = rest.slice(1);
      let written: string | undefined;
      if (segment.type === "literal") {
        written = segment.text;
        this.#forced += written;
      } else if (segment.type === "value") {
        this.#likelihood = 1;
        written = await this.#write(segment, sampler);
        if (segment.label !== undefined) likelihoods.set(segment.label, this.#likelihood);
      } else {
        const path = await this.#choose(
          await this.#fork({ text: "", rest: [segment, ...rest], bias: 0 }),
          sampler,
        );
        written = path?.text;
        this.#forced += written ?? "";
        rest = path?.rest ?? [];
      }
      if (written === undefined) return { text: this.#followed, whole: false, likelihoods };
      this.#followed += written;
    }
    return { text: this.#followed, whole: true, likelihoods };
  }

  /** Lets the model go on freely, and yields its text until it stops. The caller may leave and come back. */
  async *speak(sampler: Sampler, prefer?: Preference): AsyncGenerator<string> {
    await this.#flush();
    let written = "";
    let from = this.#tokens.length;
    while (await this.#step(sampler, written, prefer)) {
      const text = await this.#textFrom(from);
      // One character can take up to four tokens.
      if (text.endsWith("\ufffd") && this.#tokens.length - from < 8) continue;
      from = this.#tokens.length;
      written += text;
      yield text;
    }
  }

  /** The paths through a choice. Each runs on through the fixed text after it, to be tokenized as the model knows it. */
  #fork({ text, rest: [next, ...rest], bias, tilt }: Omit<Path, "tokens">): Promise<Path[]> {
    const logitsOf = (lean?: Lean) => (typeof lean === "function" ? lean(this.#followed + text) : lean);
    const paths = (next?.type === "choice" ? next.options : []).map(async (option) => {
      const path = splitLiterals([literal(text), ...option.segments(), ...rest]);
      return {
        ...path,
        bias: bias + (logitsOf(option.bias) ?? 0),
        tilt: logitsOf(option.tilt) ?? tilt,
        tokens: await this.#model.tokenize(this.#forced + path.text),
      };
    });
    return Promise.all(paths);
  }

  /** Adds no tokens: the chosen text is forced like any other, since its end may share a token with what follows. */
  async #choose(all: readonly Path[], sampler: Sampler): Promise<Path | undefined> {
    let paths = all;
    const { text = "", rest: [next] = [] } = all[0] ?? {};
    const draft = next?.type === "value" && next.guess?.("", this.#followed + text);
    if (draft) await this.expect([text + draft]);
    for (let [first] = paths; first; [first] = paths) {
      const { tokens } = first;
      const shared = Math.min(...paths.map((path) => commonLength(path.tokens, tokens)));
      if (!this.#hasRoom(shared)) break;
      if (paths.every((path) => path.tokens.length === shared)) return first;

      // The token that decides may reach into the next choice, as `],` does.
      const short = paths.find((path) => path.tokens.length <= shared + 1 && path.rest[0]?.type === "choice");
      if (short) {
        paths = [...paths.filter((path) => path !== short), ...(await this.#fork(short))];
        continue;
      }

      const nextOf = (path: Path) => path.tokens[shared] ?? anyOther;
      const wanted = new Set(paths.map(nextOf));
      const biases = paths.map((path) => path.bias + (path.tilt ?? 0));
      // A path that ends here goes on with a value, which will want all the likeliest tokens.
      const logits = await this.#predict(
        tokens.slice(0, shared),
        wanted.has(anyOther) ? undefined : [...wanted],
        Math.max(...biases) - Math.min(...biases),
      );
      const other = Math.max(...[...logits].flatMap(([token, logit]) => (wanted.has(token) ? [] : logit)));

      const plain = (path: Path) =>
        path.bias + (nextOf(path) === anyOther ? other : (logits.get(nextOf(path)) ?? -1e9));
      const tilted = paths.filter((path) => path.tilt !== undefined);
      const lift =
        Math.max(...tilted.map((path) => plain(path) + (path.tilt ?? 0))) - Math.max(...tilted.map(plain));

      const scores = new Map<number, number>();
      for (const path of paths) {
        const next = nextOf(path);
        const score = plain(path) + (path.tilt === undefined ? 0 : path.tilt - lift);
        scores.set(next, Math.max(score, scores.get(next) ?? score));
      }
      const picked = sampler([...scores]);
      paths = paths.filter((path) => nextOf(path) === picked);
    }
    return undefined;
  }

  async #write({ end, prefer, guess }: Value, sampler: Sampler): Promise<string | undefined> {
    await this.#flush();
    const start = this.#tokens.length;
    let [text, likelihood] = ["", 1];
    while (await this.#step(sampler, text, prefer)) {
      text = await this.#textFrom(start);
      const length = end(text);
      if (length < 0) {
        likelihood = this.#likelihood;
        const draft = guess?.(text, this.#followed);
        if (draft) await this.expect([draft]);
        continue;
      }
      // The token that ends a value says more of what follows it than of the value.
      this.#likelihood = likelihood;

      // The last tokens ran past the value. What belongs to it is forced again with the text after it.
      let kept = text;
      while (this.#tokens.length > start && (kept.length > length || kept.endsWith("\ufffd"))) {
        this.#tokens.pop();
        kept = await this.#textFrom(start);
      }
      this.#forced = text.slice(kept.length, length);
      return text.slice(0, length);
    }
    return undefined;
  }

  /** Adds one token of the model's choosing. Returns false at the end of the reply. */
  async #step(sampler: Sampler, written: string, prefer?: Preference): Promise<boolean> {
    if (!this.#hasRoom(1)) return false;
    const model = this.#model;
    const logits = await this.#predict([]);
    const before = this.#tokens.slice(-3);

    const scores: [number, number][] = [];
    let best = Number.NEGATIVE_INFINITY;
    for (const [token, logit] of [...logits].sort((a, b) => b[1] - a[1])) {
      if (logit < best - reach) break;
      const piece = prefer && !model.endsReply(token) ? await model.textOf([token], before) : "";
      const score = logit + (prefer?.(written, piece) ?? 0);
      scores.push([token, score]);
      best = Math.max(best, score);
    }
    const token = sampler(scores);
    if (token === undefined || model.endsReply(token)) return false;
    this.#tokens.push(token);
    const own = logits.get(token) as number;
    this.#likelihood /= [...logits.values()].reduce((sum, logit) => sum + Math.exp(logit - own), 0);
    return true;
  }

  #predict(more: readonly number[], wanted?: readonly number[], lead?: number): Promise<Logits> {
    const tokens = this.#tokens.concat(more);
    this.#furthest = Math.max(this.#furthest, tokens.length + 1);
    return this.#lookahead.predict(tokens, wanted, lead);
  }

  async #textFrom(start: number): Promise<string> {
    return this.#model.textOf(this.#tokens.slice(start), this.#tokens.slice(Math.max(0, start - 3), start));
  }

  async #flush(): Promise<void> {
    if (this.#forced) this.#tokens.push(...(await this.#model.tokenize(this.#forced)));
    this.#forced = "";
  }

  #hasRoom(more: number): boolean {
    this.exhausted ||= this.#tokens.length + more > this.#limit;
    return !this.exhausted;
  }
}

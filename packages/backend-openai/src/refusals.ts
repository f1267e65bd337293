import { Recent } from "@coreai/tools";

type Body = Record<string, unknown>;

/** Fields that a reply can do without, and the words in which servers refuse them. */
const optionalFields: Record<string, RegExp> = {
  chat_template_kwargs: /chat_template_kwargs/,
  reasoning_effort:
    /reasoning[_. ]effort|(think|reasoning) value|support thinking|thinking (level|budget|mode)/i,
  reasoning: /reasoning is mandatory/i,
  stream_options: /stream_options/,
  response_format: /response_format/,
  temperature: /temperature.*(not support|default)|unsupported.*temperature/i,
  seed: /\bseed\b/,
  max_tokens: /max_completion_tokens'? instead/,
};

/** Remembers what a server has refused by name, so that it is not sent again. */
export class Refusals {
  readonly #fields = new Set<string>();
  /** What to send in place of an effort. A model that refuses one may still need to be told another. */
  readonly #efforts = new Map<string, string | undefined>();

  /** A server that finds fault with one schema still takes others. */
  readonly #schemas = new Recent<{ isRefused: boolean }>(64);

  apply(wanted: Body): Body {
    const body = { ...wanted };
    if (body.response_format && this.#verdictOn(body).isRefused) delete body.response_format;
    if (this.#fields.has("max_tokens")) body.max_completion_tokens = body.max_tokens;
    for (const field of this.#fields) delete body[field];
    while (this.#efforts.has(effortKey(body))) body.reasoning_effort = this.#efforts.get(effortKey(body));
    return body;
  }

  /** Returns whether the next request will differ from the one that was sent. */
  learn(sent: Body, message: string): boolean {
    const named = Object.keys(optionalFields).filter(
      (field) => sent[field] !== undefined && optionalFields[field]?.test(message),
    );
    for (const field of named) {
      if (field === "reasoning_effort") this.#replaceEffort(sent, message);
      else if (field === "response_format" && /invalid schema/i.test(message))
        this.#verdictOn(sent).isRefused = true;
      else this.#fields.add(field);
    }
    return named.length > 0;
  }

  #verdictOn({ response_format }: Body): { isRefused: boolean } {
    return this.#schemas.get(JSON.stringify(response_format), () => ({ isRefused: false }));
  }

  #replaceEffort(sent: Body, message: string): void {
    // Without the field, OpenAI's newer models think at "medium". Some take tools only with "none",
    // and some have no "none". The refusal says which, and lists the least effort first.
    const offered = /(?:set reasoning_effort to|Supported values are:) '(\w+)'/.exec(message)?.[1];
    this.#efforts.set(effortKey(sent), undefined);
    if (!this.#efforts.has(effortKey(sent, offered))) this.#efforts.set(effortKey(sent), offered);
  }
}

const effortKey = (body: Body, effort = body.reasoning_effort) => `${effort} ${"tools" in body}`;

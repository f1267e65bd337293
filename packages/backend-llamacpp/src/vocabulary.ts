import type { LlamaModel, Token } from "node-llama-cpp";

const controlType = 3;
const userDefinedType = 4;
/** No token spans these places: a word at the start of a line, and a `<|marker` straight after a word or a sentence. */
const seam = /(?<=[^\s>\]]\n)\p{L}|(?<=[\p{L}.!?"])<\|/gu;
const partChars = 600;
const maxRecent = 500;

/** A model's tokens, and the way between them and text. */
export class Vocabulary {
  /** The texts that the tokenizer would turn into a marker. */
  readonly markers: string[];
  readonly #model: LlamaModel;
  readonly #recent = new Map<string, Token[]>();

  constructor(model: LlamaModel) {
    const { tokens, token_type: types } = model.fileInfo.metadata.tokenizer.ggml;
    this.#model = model;
    // Gemma also lists runs of spaces and HTML tags as user-defined, and those are only text.
    const isMarker = (text: string, type?: number) =>
      type === controlType ||
      (type === userDefinedType && /^[<[]/.test(text) && !/^<\/?[a-z]+\d?>$|^<unused/.test(text));
    this.markers = tokens.filter((text, id) => isMarker(text, types[id]));
  }

  /**
   * A whole prompt. Its markers are the template's own: all other text was defused. A long one takes
   * longer than a frame, so it is taken in parts, and recent parts are remembered.
   */
  async prompt(text: string): Promise<Token[]> {
    const { bos, shouldPrependBosToken } = this.#model.tokens;
    const parts: Token[][] = [];
    for (let at = 0; at < text.length; ) {
      seam.lastIndex = at + partChars;
      const end = seam.exec(text)?.index ?? text.length;
      const part = text.slice(at, end);
      const key = `${Math.sign(at)}${part}`;
      let tokens = this.#recent.get(key);
      if (!tokens) {
        if (part.length > partChars) await new Promise(setImmediate);
        tokens = this.#model.tokenize(part, true, at > 0 ? "trimLeadingSpace" : undefined);
        if (this.#recent.size >= maxRecent) this.forget();
        this.#recent.set(key, tokens);
      }
      parts.push(tokens);
      at = end;
    }
    const tokens = ([] as Token[]).concat(...parts);
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }

  forget(): void {
    this.#recent.clear();
  }
}

import type { LlamaModel, Token } from "node-llama-cpp";

const controlType = 3;
const userDefinedType = 4;

/** A model's tokens, and the way between them and text. */
export class Vocabulary {
  /** The texts that the tokenizer would turn into a marker. */
  readonly markers: string[];
  readonly #model: LlamaModel;

  constructor(model: LlamaModel) {
    const { tokens, token_type: types } = model.fileInfo.metadata.tokenizer.ggml;
    this.#model = model;
    // Gemma also lists runs of spaces and HTML tags as user-defined, and those are only text.
    const isMarker = (text: string, type?: number) =>
      type === controlType ||
      (type === userDefinedType && /^[<[]/.test(text) && !/^<\/?[a-z]+\d?>$|^<unused/.test(text));
    this.markers = tokens.filter((text, id) => isMarker(text, types[id]));
  }

  /** A whole prompt. Its markers are the template's own: all other text was defused. */
  prompt(text: string): Token[] {
    const { bos, shouldPrependBosToken } = this.#model.tokens;
    const tokens = this.#model.tokenize(text, true);
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }
}

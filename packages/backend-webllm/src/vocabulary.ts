import { CoreAIError } from "@coreai/core";
import { Tokenizer } from "@huggingface/tokenizers";

/** The parts of a `tokenizer.json` that we read ourselves. */
export interface TokenizerFile {
  added_tokens: { id: number; content: string; special: boolean }[];
}

/** Room that a prompt must leave for its reply. */
const replyTokens = 64;

/** A model's tokens. Neither engine lends out its own tokenizer. */
export class Vocabulary {
  /** The texts that the tokenizer would turn into a control token. */
  readonly markers: string[];
  readonly #tokenizer: Tokenizer;

  constructor(file: TokenizerFile) {
    this.#tokenizer = new Tokenizer(file, { clean_up_tokenization_spaces: false });
    this.markers = file.added_tokens.flatMap(({ content, special }) => (special ? content : []));
  }

  /** Throws `context-overflow` for one that leaves no room to reply. */
  prompt(text: string, window: number): number[] {
    const tokens = this.#encode(text);
    if (tokens.length + replyTokens < window) return tokens;
    const message = `The prompt has ${tokens.length} tokens, which leaves no room to reply in a window of ${window}. Shorten it, or raise "contextTokens".`;
    throw new CoreAIError("context-overflow", message);
  }

  /** Text that goes on from other text. Some tokenizers put a space before any text, so it goes after a line break. */
  readonly tokenize = (text: string): number[] => {
    const [newline, behind] = [this.#encode("\n"), this.#encode(`\n${text}`)];
    return newline.every((token, index) => token === behind[index]) && !/^\s/.test(text)
      ? behind.slice(newline.length)
      : this.#encode(text);
  };

  readonly textOf = (tokens: readonly number[], before: readonly number[] = []): string => {
    const [start, whole] = [this.#decode(before), this.#decode([...before, ...tokens])];
    return whole.startsWith(start) ? whole.slice(start.length) : this.#decode(tokens);
  };

  #encode(text: string): number[] {
    return this.#tokenizer.encode(text, { add_special_tokens: false }).ids;
  }

  #decode(tokens: readonly number[]): string {
    return tokens.length > 0 ? this.#tokenizer.decode([...tokens]) : "";
  }
}

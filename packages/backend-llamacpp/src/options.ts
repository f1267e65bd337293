export interface LlamaCppOptions {
  /** A path, a URL or a hub name. Defaults to Qwen3.5-2B. */
  model?: string | URL;
  /** Defaults to the number of cores that do the arithmetic. More than that is many times slower. */
  threads?: number;
  /** `false` keeps the model on the CPU. By default a GPU is used when there is one. */
  gpu?: boolean;
  /** The window of one prompt. Defaults to 8,192, or 4,096 for each of the compact dialect's two. */
  contextTokens?: number;
  /** `compact` overrides the model's own call format. */
  dialect?: "auto" | "compact";
  /** The folder for models and computed prompts. Defaults to the user's cache folder. */
  cache?: string;
}

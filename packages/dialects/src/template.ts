import { CoreAIError } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { Template } from "@huggingface/jinja";
import { addText, type ChatMessage, type ChatTool } from "./chat.ts";

export interface TemplateSource {
  /** The model's Jinja chat template. */
  template: string;
  bosToken?: string;
  eosToken?: string;
}

export interface RenderOptions {
  tools?: readonly ChatTool[];
  thinking?: boolean;
}

export interface ChatTemplate {
  /** The prompt for the model's next reply. Without `forReply`, it stops before the reply's header. */
  render(chat: readonly ChatMessage[], options?: RenderOptions, forReply?: boolean): string;
  /** The prompt up to where the player's next words will stand. */
  renderOpen(chat: readonly ChatMessage[], options?: RenderOptions): string;
  /** As `renderOpen`, for a chat of only a system message. Every request asks for these, so they are remembered. */
  renderHead(system: readonly ChatMessage[], options?: RenderOptions): string;
}

const maxHeads = 200;
const placeholder = "\u{F8FF}coreai\u{F8FF}";

/** Throws `model` for a template that cannot be run. */
export function createChatTemplate({
  template: source,
  bosToken = "",
  eosToken = "",
}: TemplateSource): ChatTemplate {
  const template = reporting(() => new Template(source));
  const run = (
    messages: readonly ChatMessage[],
    { tools, thinking = false }: RenderOptions,
    forReply: boolean,
  ) =>
    template.render({
      messages,
      ...(tools?.length && { tools }),
      add_generation_prompt: forReply,
      enable_thinking: thinking,
      bos_token: bosToken,
      eos_token: eosToken,
    });

  let hasSystemRole: boolean;
  try {
    const probe: ChatMessage[] = [
      { role: "system", content: placeholder },
      { role: "user", content: "Hello." },
    ];
    hasSystemRole = run(probe, {}, true).includes(placeholder);
  } catch {
    hasSystemRole = false;
  }

  function render(chat: readonly ChatMessage[], options: RenderOptions = {}, forReply = true): string {
    const [first, second, ...rest] = chat;
    const folds = !hasSystemRole && first?.role === "system" && second;
    const messages = folds
      ? [{ ...second, content: `${first.content}\n\n${second.content}` }, ...rest]
      : chat;
    return reporting(() => run(messages, options, forReply));
  }

  function renderOpen(chat: readonly ChatMessage[], options?: RenderOptions): string {
    const copy = chat.map((message) => ({ ...message }));
    addText(copy, "user", placeholder);
    const text = render(copy, options);
    return text.slice(0, text.lastIndexOf(placeholder));
  }

  const heads = new Map<string, string>();
  return {
    render,
    renderOpen,
    renderHead(system, options) {
      const key = JSON.stringify([system, options]);
      const text = heads.get(key) ?? renderOpen(system, options);
      if (heads.size >= maxHeads) heads.clear();
      heads.set(key, text);
      return text;
    },
  };
}

function reporting<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const message = `The model's chat template failed: ${messageOf(cause)}. Use another GGUF of this model.`;
    throw new CoreAIError("model", message, { cause });
  }
}

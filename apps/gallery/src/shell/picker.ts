import { element } from "./element.ts";
import { type ModelChoice, readChoice, writeChoice } from "./model-choice.ts";

type Kind = ModelChoice["kind"];

/** `models` is the hint in the field for the model's name. */
const kinds: Record<Kind, { title: string; hint: string; models?: string }> = {
  local: { title: "On this computer", hint: "llama.cpp, through the demo server." },
  gpu: {
    title: "In this browser, on WebGPU",
    hint: "Downloads Qwen3.5-2B once, and needs no server.",
    models: "qwen3.5-2b, or a WebLLM id",
  },
  cpu: {
    title: "In this browser, on the CPU",
    hint: "Downloads SmolLM2-360M once. It is slow, and often wrong.",
    models: "smollm2-1.7b, or a GGUF’s URL",
  },
  endpoint: {
    title: "An OpenAI-compatible endpoint",
    hint: "LM Studio, Ollama, vLLM, OpenAI and others.",
    models: "If the server has several",
  },
};

function faultOf(address: string): string {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "Give an address that starts with http:// or https://.";
  // The security policy has no way to name any other host.
  if (!/^[a-z\d.-]+$/.test(url.hostname)) return "Give the host as a plain name or an IPv4 address.";
  if (url.username || url.password || url.search) return "Leave the key and any query out of the address.";
  return "";
}

/** The dialog that chooses a model. A runtime keeps its backend for life, so a choice reloads the page. */
export function createPicker(): HTMLDialogElement {
  const saved = readChoice();
  let { kind } = saved;

  // The fields have no names, so that not even a native submit could put the key in a URL.
  const address = element("input", {
    value: saved.baseURL,
    placeholder: "http://localhost:1234/v1",
    inputMode: "url",
  });
  const model = element("input", { value: saved.model, autocapitalize: "off" });
  const key = element("input", { type: "password", value: saved.apiKey, autocomplete: "off" });
  const modelField = element("label", {}, "Model", model);
  const endpointFields = element(
    "div",
    { className: "fields" },
    element("label", {}, "Address", address),
    element("label", {}, "Key", key),
    element("small", {}, "The key stays in this tab, and goes only to that address."),
  );

  function update(): void {
    model.placeholder = kinds[kind].models ?? "";
    modelField.hidden = !model.placeholder;
    endpointFields.hidden = kind !== "endpoint";
    address.setCustomValidity(kind === "endpoint" ? faultOf(address.value) : "");
  }
  update();
  address.oninput = () => {
    // A key that was saved for one host is not sent to another.
    if (key.value === saved.apiKey && URL.parse(address.value)?.origin !== URL.parse(saved.baseURL)?.origin)
      key.value = "";
    update();
  };
  const options = Object.entries(kinds).map(([value, { title, hint }]) => {
    const radio = element("input", {
      type: "radio",
      name: "kind",
      checked: value === kind,
      autofocus: value === kind,
    });
    radio.onchange = () => {
      kind = value as Kind;
      model.value = kind === saved.kind ? saved.model : "";
      update();
    };
    return element(
      "label",
      { className: "option" },
      radio,
      element("b", {}, title),
      element("small", {}, hint),
    );
  });

  const form = element(
    "form",
    { method: "dialog" },
    element("fieldset", {}, element("legend", {}, "Where does the model run?"), ...options),
    element("div", { className: "fields" }, modelField, endpointFields),
    element(
      "footer",
      {},
      element("button", { type: "button" as const, onclick: () => dialog.close() }, "Cancel"),
      element("button", { className: "primary" }, "Use it and restart"),
    ),
  );
  form.onsubmit = () => {
    const [baseURL = "", apiKey = ""] = kind === "endpoint" ? [address.value.trim(), key.value.trim()] : [];
    writeChoice({ kind, model: model.value.trim(), baseURL, apiKey });
    location.reload();
  };
  const dialog = element("dialog", { className: "picker", ariaLabel: "Choose a model" }, form);
  return dialog;
}

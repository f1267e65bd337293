import { element } from "./element.ts";
import { type ModelChoice, readChoice, writeChoice } from "./model-choice.ts";

const kinds: [ModelChoice["kind"], string, string][] = [
  ["local", "On this computer", "llama.cpp, through the demo server. Nothing leaves the machine."],
  ["browser", "In this browser", "Downloads a small model once, and then needs no server."],
  ["endpoint", "An OpenAI-compatible endpoint", "LM Studio, Ollama, vLLM, OpenAI and others."],
];

function faultOf(address: string): string {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "Give an address that starts with http:// or https://.";
  if (url.hostname.startsWith("[")) return "Give the host by name, such as localhost.";
  if (url.username || url.password || url.search) return "Leave the key and any query out of the address.";
  return "";
}

/** The dialog that chooses a model. A runtime keeps its backend for life, so a choice reloads the page. */
export function createPicker(): HTMLDialogElement {
  const current = readChoice();
  const saved = current.kind === "endpoint" ? current : { baseURL: "", model: "", apiKey: "" };

  // The fields have no names, so that not even a native submit could put the key in a URL.
  const address = element("input", {
    value: saved.baseURL,
    placeholder: "http://localhost:1234/v1",
    inputMode: "url",
  });
  const model = element("input", { value: saved.model, placeholder: "If the server has several" });
  const key = element("input", { type: "password", value: saved.apiKey, autocomplete: "off" });
  const endpoint = element(
    "div",
    { className: "fields" },
    element("label", {}, "Address", address),
    element("label", {}, "Model", model),
    element("label", {}, "Key", key),
    element("small", {}, "The key stays in this tab, and goes only to that address."),
  );

  let kind = current.kind;
  const update = () => {
    endpoint.hidden = kind !== "endpoint";
    address.setCustomValidity(kind === "endpoint" ? faultOf(address.value) : "");
  };
  const options = kinds.map(([value, title, hint]) => {
    const radio = element("input", { type: "radio", name: "kind", checked: value === kind });
    radio.onchange = () => {
      kind = value;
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
  address.oninput = () => {
    // A key that was saved for one host is not sent to another.
    if (key.value === saved.apiKey && URL.parse(address.value)?.origin !== URL.parse(saved.baseURL)?.origin)
      key.value = "";
    update();
  };
  update();

  const form = element(
    "form",
    { method: "dialog" },
    element("fieldset", {}, element("legend", {}, "Where does the model run?"), ...options),
    endpoint,
    element(
      "footer",
      {},
      element("small", {}, "A change starts the demo again."),
      element("button", { type: "button" as const, onclick: () => dialog.close() }, "Cancel"),
      element("button", { className: "primary" }, "Use this model"),
    ),
  );
  form.onsubmit = () => {
    const details = { baseURL: address.value.trim(), model: model.value.trim(), apiKey: key.value.trim() };
    writeChoice(kind === "endpoint" ? { kind, ...details } : { kind });
    location.reload();
  };
  const dialog = element("dialog", { className: "picker", ariaLabel: "Choose a model" }, form);
  return dialog;
}

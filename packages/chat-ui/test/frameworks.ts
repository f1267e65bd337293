// The same chat in each framework, drawn again at every event with a new `request` object.
import "@coreai/chat-ui";
import { createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createElement, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { createApp, h, ref } from "vue";

const backend = scriptedBackend([{ text: "Morning to you, Ann.", delayMs: 20 }]);
const agent = createRuntime({ backend }).agent({ id: "brynn", instructions: "You are Brynn." });
const main = document.querySelector("main");

function Chat() {
  const [events, setEvents] = useState([]);
  const onEvent = ({ detail }) => setEvents((before) => [...before, detail.type]);
  return createElement(
    StrictMode,
    null,
    createElement("coreai-chat", { agent, request: { player: "ann" }, "oncoreai-event": onEvent }),
    createElement("output", null, events.at(-1)),
  );
}

function setup() {
  const [reactiveAgent, events] = [ref(agent), ref([])];
  const onCoreaiEvent = ({ detail }) => events.value.push(detail.type);
  return () => [
    h("coreai-chat", { agent: reactiveAgent.value, request: { player: "ann" }, onCoreaiEvent }),
    h("output", events.value.at(-1)),
  ];
}

window.agent = agent;
window.mount = {
  React: () => createRoot(main).render(createElement(Chat)),
  Vue: () => void createApp({ setup }).mount(main),
};

// A shop in the page, for the tests to drive through `window`.
import "@coreai/chat-ui";
import { CoreAIError, createRuntime, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";

function add(tag, properties = {}) {
  return document.querySelector("main").appendChild(Object.assign(document.createElement(tag), properties));
}

function openShop(script, properties = {}) {
  const input = { type: "object", properties: { item: { type: "string" } } };
  const done = [];
  const run = ({ item }) => done.push(item) && `Handed over ${item}.`;
  const chat = add("coreai-chat", properties);
  const overlay = add("coreai-overlay");
  const ai = createRuntime({
    backend: overlay.watch(scriptedBackend(script)),
    approve: chat.approve,
    retry: { attempts: 1 },
    prices: { scripted: { input: 1000, output: 2000 } },
  });
  const tools = [
    tool({ name: "sell_item", description: "Sell.", input, run }),
    tool({ name: "melt", description: "Melt.", effect: "dangerous", input, run }),
  ];
  const brynn = ai.agent({ id: "brynn", instructions: "You are Brynn.", tools });
  overlay.runtime = ai;
  chat.agent = brynn;
  Object.assign(window, { ai, brynn, chat, overlay, done });
}

async function told(audience) {
  const history = await window.brynn.history(audience);
  return history.flatMap((message) =>
    message.role === "user" ? message.content[0].text : message.role === "assistant" ? message.text : [],
  );
}

/** An agent whose events the test pushes one by one. */
function puppet() {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  window.push = (event) => void (event ? writer.write(event) : writer.close());
  return { stream: () => readable.values() };
}

Object.assign(window, { CoreAIError, add, openShop, told, puppet });

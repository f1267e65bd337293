import { request } from "./game.ts";
import { takeSeat } from "./seat.ts";

const link = new URLSearchParams(location.hash.slice(1));
const tokens = link.getAll("token");
const template = document.querySelector("template")?.content.firstElementChild as Element;
const main = document.querySelector("main") as HTMLElement;
const race = document.querySelector("#race") as HTMLButtonElement;
addEventListener("hashchange", () => location.reload());

try {
  if (tokens.length === 0) throw new Error("This page has no seat.");
  const url = `http://127.0.0.1:${Number(link.get("port"))}`;
  const speakers = await Promise.all(
    tokens.map((token) => takeSeat(main.appendChild(document.importNode(template, true)), url, token)),
  );
  race.textContent = speakers.length > 1 ? "Both ask for it at once" : "Ask for it";
  race.hidden = false;
  race.onclick = () => {
    for (const say of speakers) say(request);
  };
} catch (error) {
  main.textContent = `${(error as Error).message} Open the link that the demo printed.`;
}

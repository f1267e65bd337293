import { connect } from "@coreai/client";
import { counter, price, purse } from "./game.ts";
import { logAfter, type Row } from "./log.ts";

/** One player's window on the counter, over a connection of its own. Resolves with the function that speaks. */
export async function takeSeat(seat: Element, url: string, token: string): Promise<(text: string) => void> {
  const part = (name: string) => seat.querySelector(name) as HTMLElement;
  const report = (error: Error) => {
    part(".status").textContent = error.message;
  };
  const connection = await connect({
    url,
    token,
    onStatus(status) {
      part(".status").textContent = status === "online" ? "" : `The connection is ${status}.`;
    },
  });
  const { player = "" } = connection;
  const brynn = connection.agent("brynn");
  const say = (text: string) => void brynn.ask(text, { conversation: counter }).catch(report);

  function show(rows: readonly Row[]) {
    const buyer = rows.find(({ kind }) => kind === "sale")?.player;
    part(".purse").textContent = buyer === player ? `${purse - price} gold · iron sword` : `${purse} gold`;
    part(".rack").textContent = buyer ? `Sold to ${buyer}` : `One iron sword, ${price} gold`;
    seat.classList.toggle("sold", Boolean(buyer));
    const log = part("ol");
    rows.forEach(({ kind, player: speaker, text }, at) => {
      const item = (log.children[at] ?? log.appendChild(document.createElement("li"))) as HTMLElement;
      item.className = kind === "line" && speaker === player ? "line own" : kind;
      item.dataset.speaker = kind === "line" ? speaker : kind === "speech" ? "Brynn" : "";
      if (item.textContent !== text) item.textContent = text;
    });
    while (log.children.length > rows.length) log.lastChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  async function follow() {
    let rows: readonly Row[] = [];
    for await (const event of brynn.watch(counter)) {
      rows = logAfter(rows, event);
      show(rows);
    }
  }

  const field = part("input") as HTMLInputElement;
  part("h2").textContent = player;
  field.ariaLabel = `${player}'s line`;
  part("form").onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) say(field.value);
    field.value = "";
  };
  follow().catch(report);
  return say;
}

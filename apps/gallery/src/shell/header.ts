import { element } from "./element.ts";
import { nameOf, readChoice } from "./model-choice.ts";
import { createPicker } from "./picker.ts";

const demos = {
  village: "Village",
  forge: "Unit Forge",
  battler: "Wave Auto-Battler",
  lab: "Scene Lab",
};

/** Puts the bar at the top of the page, and returns its button, which opens the model picker. */
export function showHeader(): HTMLButtonElement {
  const links = Object.entries(demos).map(([page, title]) => {
    const isHere = location.pathname.replace(/\.html$/, "").endsWith(`/${page}`);
    return element("a", { href: `${page}.html`, ariaCurrent: isHere ? "page" : null }, title);
  });
  const picker = createPicker();
  const button = element(
    "button",
    {
      className: "model",
      title: "Choose a model",
      ariaHasPopup: "dialog",
      onclick: () => picker.showModal(),
    },
    element("span", {}, nameOf(readChoice())),
  );
  document.body.prepend(
    element(
      "header",
      { className: "bar" },
      element("a", { className: "brand", href: "./" }, "CoreAI"),
      element("nav", { ariaLabel: "Demos" }, ...links),
      button,
      picker,
    ),
  );
  return button;
}

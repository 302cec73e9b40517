// What the engine makes of a card, and the cards that are most like it.

import { capital, h, notice } from "../dom.js";
import { link } from "../router.js";
import { project, savedCard } from "../state.js";

export function reading(texts) {
  const sides = project.form.filter((field) => texts[field.name]);
  return sides.map((field) => [sides.length > 1 && h("h3", field.label), abilities(texts[field.name].reading)]);
}

function abilities(outlines) {
  if (outlines == null) return notice("error", "Not understood yet. Mend the underlined words.");
  if (!outlines.length) return h("p.muted", "No text, so no effect.");
  return h("ul.outline", outlines.map(line));
}

function line({ role, label, text, children }) {
  const words = h("span", label && h("b", capital(label)), label && text && " ", text);
  return h("li", { "data-role": role }, words, children.length > 0 && h("ul", children.map(line)));
}

export function similarCards(neighbours) {
  if (!neighbours.length) return h("p.muted", "None to compare with.");
  return h("ul.similar", neighbours.map(neighbour));
}

function neighbour({ id, name, numbers, text, verdict }) {
  const title = savedCard(id) ? h("a", { href: link("design", id) }, name) : h("b", name);
  return h(
    "li",
    h(".between", title, h("span.muted", numbers)),
    h("p", text || "No text."),
    verdict && h("span.flag.warning", verdict),
  );
}

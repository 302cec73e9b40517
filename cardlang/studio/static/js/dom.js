// Builds elements. Strings only ever become text nodes, so nothing a user types is markup.

/** `h("button.primary", {onclick}, "Save")`. Children that are null or false are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (value == null) continue;
    if (name === "classes") element.classList.add(...value.filter(Boolean));
    else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** As `fill`, but the focus stays with the control that has the same `data-focus`. */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  fill(element, ...children);
  if (focused) element.querySelector(`[data-focus="${CSS.escape(focused)}"]`)?.focus();
}

export function button(label, onclick, kind = "", properties = {}) {
  const focus = typeof label === "string" ? label : null;
  return h("button", { type: "button", onclick, classes: kind.split(" "), "data-focus": focus, ...properties }, label);
}

export function labelled(label, control) {
  return h("label.field", h("span", label), control);
}

/** `choices` are pairs of a value and its label. */
export function select(choices, properties = {}) {
  return h("select", properties, choices.map(([value, label]) => h("option", { value }, label)));
}

export function numberInput(value, change, step = 1) {
  const oninput = ({ target }) => change(target.value === "" ? null : Number(target.value));
  return h("input", { type: "number", min: 0, placeholder: "–", step, value: value ?? "", oninput });
}

const SIGNS = { ok: "✓", warning: "!", error: "✕", info: "i" };

/** A message whose kind shows in its sign as well as its colour. */
export function notice(kind, ...children) {
  const sign = h("span.sign", { role: "img", "aria-label": kind }, SIGNS[kind]);
  return h(`.notice.${kind}`, sign, h(".says", ...children));
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

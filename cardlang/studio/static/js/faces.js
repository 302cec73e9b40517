// Draws the shapes of a card's printed layout as SVG.

import { get } from "./api.js";
import { h } from "./dom.js";

const WHOLE_CARD = [0, 0, 63, 88];
const fetched = new Map();

function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const placed = ([x, y, width, height]) => ({ x, y, width, height });

const SHAPES = {
  box: ({ area, fill, radius }) => svg("rect", { ...placed(area), fill, rx: radius }),
  polygon: ({ points, fill }) => svg("polygon", { points: points.join(" "), fill }),
  words: ({ at: [x, y, size], text, font, fill }) =>
    svg("text", { x, y, fill, class: font, "font-size": size }, [text]),
  picture: ({ area, url }) =>
    svg("image", { ...placed(area), href: url, preserveAspectRatio: "xMidYMid slice" }),
  window: ({ area, shapes }) =>
    svg("svg", { ...placed(area), viewBox: area.join(" ") }, shapes.map(draw)),
};

const draw = (shape) => SHAPES[shape.kind](shape);

async function drawing(key, artOnly = false) {
  if (!fetched.has(key)) fetched.set(key, get(`faces/${key}`));
  const shapes = await fetched.get(key).catch((error) => {
    fetched.delete(key);
    throw error;
  });
  const picture = artOnly && shapes.findLast((shape) => ["picture", "window"].includes(shape.kind));
  const viewBox = (picture ? picture.area : WHOLE_CARD).join(" ");
  const frame = { viewBox, preserveAspectRatio: "xMidYMid slice", "aria-hidden": true };
  return svg("svg", frame, (picture ? [picture] : shapes).map(draw));
}

async function paint(element) {
  element.replaceChildren(await drawing(element.dataset.face, element.matches(".art")));
  return element;
}

const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearScreen.unobserve(target);
      paint(target);
    }
  },
  { rootMargin: "400px" },
);

/** A whole card. In a long list it is `lazy`: drawn only once it is scrolled near. */
export function face(key, lazy = false) {
  const element = h("span.face", { "data-face": key });
  if (lazy) nearScreen.observe(element);
  else paint(element);
  return element;
}

/** A whole card that is already drawn, to swap for another without a flash. */
export const drawnFace = (key) => paint(h("span.face", { "data-face": key }));

export function art(key) {
  const element = h("span.art", { "data-face": key });
  paint(element);
  return element;
}

// The story of a game in plain words.

import { h } from "../dom.js";

/** Lines from index `fresh` on are marked as new. */
export function logLines(lines, fresh = lines.length) {
  return lines.map(({ kind, text }, index) => h("li", { classes: [kind, index >= fresh && "fresh"] }, text));
}

export const logList = () => h("ol.log", { tabIndex: 0, "aria-label": "What has happened" });

// Shows the screen that the address names, and watches the files for edits from outside.

import { showBalance } from "./balance.js";
import { showDecks } from "./decks/screen.js";
import { showEditor } from "./design/editor.js";
import { showGallery } from "./design/gallery.js";
import { showWords } from "./design/words.js";
import { capital, fill, h, notice, select } from "./dom.js";
import { toastFailures } from "./messages.js";
import { showPlay } from "./play/screen.js";
import { showPrint } from "./print.js";
import { here } from "./router.js";
import { noticeOutsideEdits, onChange, project, set } from "./state.js";
import { showTrial } from "./trial/screen.js";

// A screen takes its element, its argument, and a signal that aborts when the user leaves it.
const SCREENS = {
  design: (page, key, signal) => (key ? showEditor(page, key, signal) : showGallery(page, signal)),
  words: (page, _, signal) => showWords(page, signal),
  try: showTrial,
  decks: showDecks,
  balance: showBalance,
  play: showPlay,
  print: showPrint,
};
const POLL_MILLISECONDS = 1000;

const main = document.querySelector("main");
let leaving = new AbortController();

function show() {
  const { screen, argument } = here();
  const name = Object.hasOwn(SCREENS, screen) ? screen : "design";
  leaving.abort();
  leaving = new AbortController();
  for (const tab of document.querySelectorAll(".top nav a")) {
    tab.ariaCurrent = tab.hash === `#/${name === "words" ? "design" : name}` ? "page" : null;
  }
  document.title = `${capital(name)} · ${set.title} · cardlang studio`;
  const page = h(".page");
  fill(main, page).focus({ preventScroll: true });
  scrollTo(0, 0);
  return SCREENS[name](page, argument, leaving.signal);
}

function showTrouble(lost) {
  const messages = lost ? [lost] : set.problems.map((text) => `Mend the file in an editor: ${text}`);
  const area = document.querySelector("#trouble");
  if (area.dataset.shown === messages.join()) return;
  area.dataset.shown = messages.join();
  fill(area, messages.map((text) => notice("error", text)));
}

async function poll() {
  await noticeOutsideEdits().then(() => showTrouble(), (error) => showTrouble(error.message));
  setTimeout(poll, POLL_MILLISECONDS);
}

function setPicker() {
  if (project.sets.length === 1) return h("span", { title: project.file }, project.set);
  const choices = project.sets.map((each) => [each.name, `${each.title} (${each.game})`]);
  const onchange = ({ target }) => location.assign(`/?${new URLSearchParams({ set: target.value })}`);
  return select(choices, { value: project.set, "aria-label": "Set", onchange });
}

toastFailures();
addEventListener("hashchange", show);
onChange(() => showTrouble());
fill(document.querySelector("#sets"), setPicker());
show();
poll();

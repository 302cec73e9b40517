// Setting up a game, playing it, and opening saved ones.

import { get, GONE, post } from "../api.js";
import { deckPicker } from "../decks/picker.js";
import { button, capital, fill, h, labelled, notice, select } from "../dom.js";
import { ask, saveAs } from "../messages.js";
import { go, link } from "../router.js";
import { project, recent } from "../state.js";
import { showInvitation } from "./invitation.js";
import { showReplay } from "./replay.js";
import { concede, showTable } from "./table.js";

const FRIEND = "friend";
const PEOPLE = [["", "A person at this window"], [FRIEND, "A friend on another machine"]];

/** The argument is a table's id, "replay ID", or "new". Without one, the last game goes on. */
export async function showPlay(page, argument, signal) {
  const [id, replayed] = (argument ?? recent.get("table") ?? "new").split(" ");
  if (id === "new") return showSetup(page);
  try {
    if (replayed) return showReplay(page, await get(`replays/${replayed}`), () => go("play"), signal);
    showTable(page, await post(`tables/${id}/look`), tools, signal);
    recent.put("table", id);
  } catch (error) {
    if (error.status !== GONE) throw error;
    recent.drop("table");
    await showSetup(page);
  }
}

async function replay(source) {
  go("play", `replay ${(await post("replays", source)).id}`);
}

function tools(table, act) {
  const save = async (name) => (await post(`tables/${table.id}/save`, { name })).file;
  const suggestion = `game ${new Date().toLocaleString("sv").slice(0, 16)}`;
  return [
    button("Save", () => saveAs("Save this game", suggestion, save)),
    table.remote && button("Invite", () => showInvitation(table.id)),
    (!table.remote || table.result) && button("Replay", () => replay({ table: table.id })),
    !table.result && button("Concede", () => concede(act), "quiet"),
    button("New game", () => go("play", "new"), table.result ? "primary" : "quiet"),
  ];
}

async function showSetup(page) {
  const [{ decks }, { games, over }] = await Promise.all([get("decks"), get("games")]);
  const pickers = [deckPicker("Your deck", decks, 0, recent.get("deck")), deckPicker("Opponent’s deck", decks, 1)];
  const bots = project.bots.map((bot) => [bot, `${capital(bot)} bot`]);
  const opponent = select([...bots, ...PEOPLE], { value: "planner" });
  const first = select([["", "By chance"], ["0", "You"], ["1", "The opponent"]]);
  const seed = h("input", { type: "number", min: 0, placeholder: "Any" });
  const number = (control) => (control.value === "" ? null : Number(control.value));

  async function start(details, second = opponent.value) {
    const remote = second === FRIEND;
    const { id } = await post("tables", { bot: remote ? "" : second, remote, ...details });
    go("play", id);
    if (remote) await showInvitation(id);
  }

  async function playOn(file) {
    const bot = bots.find(([name]) => name === opponent.value) ?? bots.find(([name]) => name === "planner");
    const seats = Object.fromEntries([bot, ...PEOPLE].map(([value, label]) => [label, value]));
    const chosen = await ask("Play on", "Who takes the second seat?", ...Object.keys(seats));
    if (chosen) await start({ file }, seats[chosen]);
  }

  function onsubmit(event) {
    event.preventDefault();
    start({ decks: pickers.map((picker) => picker.value()), first: number(first), seed: number(seed) });
  }

  const form = h(
    "form.panel.stack",
    { onsubmit },
    h("h1", "New game"),
    h(".versus", pickers[0].element, h("span.muted", "against"), pickers[1].element),
    h(".fields", labelled("Opponent", opponent), labelled("Who goes first", first), labelled("Shuffle number", seed)),
    decks.some((deck) => deck.legal)
      ? h("button.primary", "Start the game")
      : notice("info", h("span", "There is no legal deck yet. ", h("a", { href: link("decks") }, "Build one."))),
  );
  const rows = games.map((file) =>
    h("li.between", h("span", file), h(".chips", !over.includes(file) && button("Play on", () => playOn(file)), button("Replay", () => replay({ file })))),
  );
  const saved = rows.length ? h("ul.stack", rows) : h("p.muted", "None yet. Save a game at any point, to play on or replay it later.");
  fill(page, h(".narrow.stack", form, h("section.panel", h("h2", "Saved games"), saved)));
}

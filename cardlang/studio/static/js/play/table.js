// A game in progress: the board, the prompt, the card in full, and the log.

import { CLASH, post } from "../api.js";
import { button, fill, h, notice, refill } from "../dom.js";
import { ask } from "../messages.js";
import { board } from "./board.js";
import { logLines, logList } from "./log.js";
import { Asking } from "./prompt.js";
import { inFull } from "./tiles.js";

const BOT_PAUSE_MILLISECONDS = 650;
const POLL_MILLISECONDS = 400;

/** The frame that games and replays share. */
export function tableFrame(page) {
  const parts = { felt: h(".felt", { tabIndex: -1 }), tools: h(".tools"), log: logList() };
  const inspector = h(".inspector");
  parts.inspect = (card) => {
    const shown = JSON.stringify(card);
    if (inspector.dataset.shown !== shown) fill(inspector, card && inFull(card)).dataset.shown = shown;
  };
  fill(page, h(".table", parts.felt, h("aside", parts.tools, inspector, parts.log))).classList.add("full");
  return parts;
}

/** Stands in place of the table until the right person is looking. `choices` are buttons. */
export function cover(title, text, choices) {
  return h(".cover", h("h1", title), h("p", text), h(".options", choices));
}

export async function concede(act) {
  if (await ask("Concede?", "The game ends, and you lose.", "Concede")) await act("concede");
}

/** `tools(table, act)` gives the buttons that stand beside Undo. */
export function showTable(page, first, tools, signal) {
  const frame = tableFrame(page);
  const announcer = h(".unseen", { role: "status" });
  const connection = h(".connection", { role: "alert" });
  const hurried = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let table, asking, pause, fresh;
  let busy = false;
  const seen = []; // for each seat, how many lines of the log it has been shown

  async function act(action, details = {}) {
    if (busy) return;
    busy = true;
    clearTimeout(pause);
    frame.felt.ariaBusy = "true";
    try {
      take(await post(`tables/${first.id}/${action}`, { moves: table.moves, ...details }));
    } catch (error) {
      if (first.remote && !error.status) return fill(connection, lostConnection());
      if (error.status !== CLASH) throw error;
      take(await post(`tables/${first.id}/look`));
    } finally {
      busy = false;
      frame.felt.ariaBusy = null;
    }
  }

  /** Watches for the other player's moves, through any loss of the connection. */
  async function poll() {
    try {
      const next = await post(`tables/${first.id}/look`, { moves: table.moves });
      if (next.moves > table.moves && !signal.aborted) take(next);
      fill(connection);
    } catch {
      fill(connection, lostConnection());
    }
    if (!signal.aborted) setTimeout(poll, POLL_MILLISECONDS);
  }

  function showCover(next) {
    table = next;
    for (const part of [frame.tools, frame.log, announcer]) fill(part);
    frame.inspect(null);
    const ready = button(`I am ${next.cover}`, () => act("ready"), "primary");
    fill(frame.felt, cover(`${next.cover} is next`, "Hand over the window. The cards stay covered until then.", ready));
    frame.felt.focus();
  }

  function take(next) {
    if (next.moves < table?.moves) return; // a later view has overtaken it
    if (next.cover) return showCover(next);
    const told = seen[next.seat] ?? next.log.length;
    seen[next.seat] = next.log.length;
    if (!table?.waiting) fresh = told; // all that the bot has done stays marked
    table = next;
    asking = new Asking(table, (option) => act("answer", { option }), draw);
    fill(frame.log, logLines(table.log, fresh)).scrollTop = frame.log.scrollHeight;
    const undo = button(table.remote ? "Ask to undo" : "Undo", () => act("undo"), "", { disabled: !table.canUndo || table.undoAskedBy != null });
    refill(frame.tools, undo, tools(table, act));
    const news = table.log.slice(told).map((line) => line.text);
    fill(announcer, [...news, table.prompt?.question].join(" "));
    const leader = table.board.sides[table.seat].leader[0];
    frame.inspect(asking.cards.get(table.prompt?.source ?? table.board.attacker) ?? leader);
    draw();
    if (table.waiting && !signal.aborted) {
      pause = setTimeout(() => act("bot", { all: hurried }), hurried ? 0 : BOT_PAUSE_MILLISECONDS);
    }
  }

  function draw() {
    const middle = h(".middle", { role: "group", "aria-label": "Prompt", tabIndex: -1 });
    const hadFocus = !document.activeElement.closest(".tools, dialog");
    fill(frame.felt, board(table, (card) => ({ ...asking.dress(card), oninspect: frame.inspect }), middle));
    const isTile = (uid) => frame.felt.querySelector(`.tile[data-uid="${uid}"]`);
    if (table.undoAskedBy != null) fill(middle, undoQuestion());
    else if (table.prompt) fill(middle, asking.element(isTile, frame.inspect));
    else if (table.waiting) fill(middle, watching());
    else if (!table.result) fill(middle, h("p.question", `Waiting for the ${other()}…`), h("p.muted", table.log.at(-1)?.text));
    else fill(middle, h("p.question.result", table.result));
    if (hadFocus) (asking.selected == null ? middle : middle.querySelector("button")).focus({ preventScroll: true });
  }

  const other = () => table.names[1 - table.seat];

  function undoQuestion() {
    const refuse = (label) => button(label, () => act("refuse"), "option");
    if (table.undoAskedBy === table.seat) return [h("p.question", `You have asked the ${other()} to undo.`), h(".options", refuse("Never mind"))];
    const allow = button("Allow it", () => act("undo"), "option");
    return [h("p.question", `The ${other()} asks to undo the last move.`), h(".options", allow, refuse("Refuse"))];
  }

  function watching() {
    const skip = button("Skip ahead", () => act("bot", { all: true }), "quiet");
    return [h("p.question", table.log.at(-1)?.text ?? "The bot is playing."), h(".options", skip)];
  }

  function onKey({ key, ctrlKey, metaKey, target }) {
    if (target.closest("dialog, input")) return;
    if (key === "Escape" && !table.cover && asking.selected != null) asking.select(null);
    if (key === "z" && (ctrlKey || metaKey) && table.canUndo && table.undoAskedBy == null) act("undo");
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    if (step && frame.felt.contains(target)) {
      const moves = [...frame.felt.querySelectorAll(".legal, .options button")];
      moves.at((Math.max(moves.indexOf(target), step > 0 ? -1 : 0) + step) % moves.length)?.focus();
    }
  }

  // The second click of a double click would fall on whatever has taken the place of the first's.
  const once = (event) => event.detail > 1 && event.stopPropagation();
  frame.felt.addEventListener("click", once, { capture: true });
  page.append(announcer, connection);
  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(pause));
  take(first);
  if (first.remote) poll();
}

const lostConnection = () => notice("warning", "The connection is lost, or the link was closed. The game goes on when it is back.");

// The whole set, played by bots: which cards are too strong or too weak, and which go round for ever.

import { post } from "./api.js";
import { button, capital, counted, fill, h, notice } from "./dom.js";
import { saveAs } from "./messages.js";
import { link } from "./router.js";
import { botMenu, gamesInput, reportFrame, reportHeading, runPanel } from "./runs.js";
import { onChange, project, set, unsavedCards } from "./state.js";

const FLAGS = { strong: "Too strong", weak: "Too weak" };
const LOOP_TITLES = {
  at_will: "A loop at its player’s will",
  forced: "A loop that nobody can stop",
  finite: "No loop, since it ends with the deck",
};

export function showBalance(page, _, signal) {
  const shared = { name: "set", inputs, outdated: "A card has changed since this run. Run it again for its findings." };
  const games = { games: ["Games", gamesInput(project.balanceGames)], bot: ["Bots", botMenu()] };
  const effort = { effort: ["Effort", h("input", { type: "number", min: 1, max: 1000, value: 1, required: true })] };
  const ranking = runPanel({ ...shared, kind: "balances", action: "Rank the cards", controls: games, show: showRanking }, signal);
  const loops = runPanel({ ...shared, kind: "loops", action: "Look for loops", controls: effort, show: showLoops, unit: "in this stage" }, signal);
  const panel = (kind, title, about, { parts }) => h(`section.panel.stack.${kind}`, { "aria-label": title }, h("h2", title), h("p.muted", about), parts);
  fill(
    page,
    h(".toolbar", h("h1", "Balance")),
    h(
      ".balance",
      panel("ranking", "Too strong or too weak", "Bots play newly drafted decks, so you need none. It takes some minutes, and goes on while you use other screens.", ranking),
      panel("loops", "Loops", "Finds up to three cards that can go round without end, and proves each loop by playing it.", loops),
    ),
  );
  const update = () => [ranking, loops].forEach((each) => each.update(true));
  update();
  onChange(update, signal);
}

function inputs() {
  const drafts = Object.fromEntries(unsavedCards.keys().map((key) => [key, unsavedCards.get(key).values]));
  return { drafts, mark: JSON.stringify([set.cards.map((card) => card.revision), set.wordsRevision, drafts]) };
}

const cardLink = (name, key) => (key ? h("a", { href: link("design", key) }, name) : name);
const joined = (items) => items.flatMap((item, at) => (at ? [", ", item] : [item]));

function leftOutNotice({ leftOut }) {
  return leftOut.length > 0 && notice("warning", h("span", "Left out for their mistakes: ", joined(leftOut.map((key) => cardLink(key, key))), "."));
}

function showRanking(report, run) {
  const flagged = report.result.cards.filter((card) => FLAGS[card.verdict]);
  const rows = flagged.map(({ id, name, verdict, note, cost, suggested_cost: suggested }) =>
    h(
      "li",
      h("span.flag", { classes: [verdict === "strong" ? "info" : "warning"] }, FLAGS[verdict]),
      h("b", cardLink(name, report.keys[id])),
      h("span.muted", `Effect ${report.effects[id]}${note && `; ${note}`}`),
      suggested != null && h("b", `Try cost ${suggested} in place of ${cost}`),
    ),
  );
  return [leftOutNotice(report), reportHeading(report, run), rows.length > 0 && h("ul.flagged", rows), reportFrame(run, true)];
}

function showLoops(report, { path }) {
  const { loops, finite, played, unplayed, failures, cancelled, error } = report.result;

  function told({ cards, kind, gains, narration }, number) {
    const names = cards.map((id) => report.names[id]);
    const save = async (name) => (await post(`${path}/scenario`, { name, number })).file;
    return h(
      "li.stack.loop",
      h("h3", LOOP_TITLES[kind]),
      h("b", joined(cards.map((id) => cardLink(report.names[id], report.keys[id])))),
      gains.length > 0 && h("p", `Each round gains: ${gains.join(", ")}.`),
      h("details", { open: number === 0 }, h("summary", kind === "forced" ? "How it begins" : "One round"), h("ol", narration.map((line) => h("li", line)))),
      kind !== "finite" && button("Save as scenario", () => saveAs("Save as a scenario", `A loop of ${names.join(", ")}`, save)),
    );
  }

  const notes = [
    (cancelled || error) && `Stopped early: ${error ?? "cancelled"}.`,
    !cancelled && !error && unplayed > 0 && `${counted(unplayed, "less likely group")} left: raise the effort.`,
    !loops.length && "That is no proof that there is none.",
  ];
  const failed = failures.map(({ cards, error: why }) => h("li", `${cards.join(", ")}: ${why}`));
  const found = `${loops.length ? counted(loops.length, "loop") : "no loop"} found; ${counted(played, "group")} of cards played.`;
  return [
    leftOutNotice(report),
    notice(loops.length ? "warning" : cancelled || error ? "info" : "ok", h("b", capital(found)), notes.map((note) => note && h("small", note))),
    h("ul.stack", [...loops, ...finite].map(told)),
    failures.length > 0 && h("details", h("summary", `${counted(failures.length, "group")} could not be played`), h("ul.failures", failed)),
  ];
}

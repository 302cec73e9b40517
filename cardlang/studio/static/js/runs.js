// A long run of any kind: its form, its progress, cancelling, and its report. It outlasts a reload.

import { address, get, GONE, post } from "./api.js";
import { button, capital, fill, h, labelled, notice, select } from "./dom.js";
import { project, recent } from "./state.js";

const POLL_MILLISECONDS = 250;

/**
 * - `kind` is the server's route, and `name` tells this panel's runs from others of that kind.
 * - `controls` are by the name of their setting: `[label, input]`.
 * - `inputs(settings)` gives what a run would be of now: the `details` to send, a `mark` that
 *   changes when they do, and the `drafts` of cards among them.
 * - `show(report, run)` draws a report. `outdated` is said of it once the mark has changed.
 */
export function runPanel({ kind, name, action, controls, inputs, show, outdated, unit = "games" }, signal) {
  const keyOf = (owner) => `run ${kind} ${owner}`;
  let kept = keyOf(name);
  const start = h("button.primary", action);
  const [remarks, outcome] = [h(".stack", { role: "status" }), h(".stack")];
  let isRunning = false;
  let canStart = true;

  const settings = () => Object.fromEntries(Object.entries(controls).map(([key, [, input]]) => [key, valueOf(input)]));

  function remark() {
    const run = recent.get(kept);
    start.disabled = !canStart || isRunning;
    const unsaved = Object.values(inputs(settings()).drafts ?? {}).map((values) => values.name || values.id);
    fill(
      remarks,
      unsaved.length > 0 && notice("info", `It plays your unsaved changes to ${unsaved.join(", ")}.`),
      run && run.mark !== inputs(run.settings).mark && notice("warning", outdated),
    );
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const chosen = settings();
    const { details, mark, drafts } = inputs(chosen);
    const { id } = await post(kind, { ...chosen, ...details, drafts }).finally(() => (form.ariaBusy = null));
    recent.put(kept, { id, mark, settings: chosen });
    remark();
    await follow(id);
  }

  async function follow(id) {
    isRunning = true;
    start.disabled = true;
    const path = `${kind}/${id}`;
    const [bar, count] = [h("progress", { "aria-label": "Progress" }), h("span", "Getting ready…")];
    const cancel = button("Cancel", () => post(`${path}/cancel`));
    fill(outcome, h(".progress", bar, count, cancel));
    while (!signal.aborted) {
      const run = await get(path).catch((error) => ({ status: error.status }));
      if (run.status === GONE) return forget();
      if (run.error) return end(notice("error", capital(run.error)));
      if (run.finished) return end(show(run.report, { ...run, path, file: `${kind.slice(0, -1)}.html` }));
      if (run.done) Object.assign(bar, { max: run.total, value: run.done });
      if (run.done) fill(count, `${run.done} of ${run.total} ${unit}`);
      if (run.isCancelled) fill(count, "Stopping…"), (cancel.disabled = true);
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  }

  function end(shown) {
    isRunning = false;
    fill(outcome, shown);
    remark();
  }

  function forget() {
    recent.drop(kept);
    end();
  }

  const fields = Object.values(controls).map(([label, input]) => (input.type === "checkbox" ? h("label.chip", input, label) : labelled(label, input)));
  const form = h("form.fields", { onsubmit, onchange: remark }, fields, start);
  const last = recent.get(kept);
  if (last) {
    for (const [key, [, input]] of Object.entries(controls)) restore(input, last.settings[key]);
    follow(last.id);
  }
  return {
    parts: [form, remarks, outcome],
    hasRun: Boolean(last),
    forget,
    /** Its run stays with a card or a deck that gets another name. */
    moveTo(newName) {
      const run = recent.get(kept);
      recent.drop(kept);
      kept = keyOf(newName);
      if (run) recent.put(kept, run);
    },
    /** Call it whenever the inputs may have changed. */
    update: (isReady) => ((canStart = isReady), remark()),
  };
}

function valueOf(input) {
  return { checkbox: input.checked, number: Number(input.value) }[input.type] ?? input.value;
}

function restore(input, value) {
  if (input.type === "checkbox") input.checked = value;
  else if (!input.options || [...input.options].some((option) => option.value === value)) input.value = value;
}

export const gamesInput = (value, min = 1) => h("input", { type: "number", min, max: 1000000, value, required: true });
export const botMenu = () => select(project.bots.map((each) => [each, capital(each)]), { value: "planner" });

export const reportLink = ({ path, file }) => h("a", { href: address(`${path}/report`), download: file }, "Download the report");

/** How far the run got, and its report as a file. */
export function reportHeading({ result }, run) {
  const stopped = result.cancelled ? `Cancelled after ${result.games} of ${run.total} games.` : `${result.games} games played.`;
  return h(".between", h("b", { role: "status" }, stopped), reportLink(run));
}

/** The report that the command writes. A `whole` one is as tall as its text, and does not scroll. */
export function reportFrame({ path }, whole = false) {
  const frame = h("iframe.report", { src: address(`${path}/report`), title: "Report", sandbox: "allow-same-origin" });
  if (whole) {
    const fit = () => frame.contentDocument?.body && frame.style.setProperty("height", `${frame.contentDocument.body.offsetHeight + 2}px`);
    frame.onload = () => new ResizeObserver(fit).observe(frame);
  }
  return frame;
}

// The box for a card's text: highlighting, underlined mistakes, fixes, and the next words.
// The server counts in code points, so offsets index `[...text]`.

import { coalesced, post } from "../api.js";
import { button, capital, fill, h, notice } from "../dom.js";
import { project } from "../state.js";

let boxes = 0;

/** `define(kind, values)` is called to give the set a word that the text uses. */
export function rulesText(field, values, change, define) {
  const backdrop = h(".backdrop", { "aria-hidden": "true" });
  const box = h("textarea", {
    id: `text-${++boxes}`,
    "data-focus": field.name,
    value: values[field.name] ?? "",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "Type it as it will be printed, one ability a line.",
  });
  const suggestions = h(".suggestions", { role: "group", "aria-label": "Next words" });
  const problemList = h(".stack.problems", { "aria-live": "polite" });
  let marked = { text: box.value, marks: [], problems: [] };
  let offered = null;

  function replace({ start, end, text }) {
    const units = (offset) => [...box.value].slice(0, offset).join("").length;
    box.focus();
    box.setSelectionRange(units(start), units(end));
    document.execCommand(text ? "insertText" : "delete", false, text); // unlike setRangeText, it can be undone
  }

  const suggest = coalesced(async () => {
    const text = box.value;
    const offset = [...text.slice(0, box.selectionStart)].length;
    const found = text.trim() ? await post("complete", { text, offset }) : null;
    if (text !== box.value) return;
    offered = found && { text, edits: found.edits };
    fill(suggestions, found ? nextWords(offered.edits) : examples());
  });

  const isHalfTyped = (edit) => edit && edit.start < edit.end;

  function nextWords(edits) {
    const chips = edits.map((edit, index) => {
      const label = [edit.text.trim(), index === 0 && isHalfTyped(edit) && h("kbd", "Tab")];
      return button(label, () => offered.text === box.value && replace(edit), "word");
    });
    return [edits.length > 0 && h("span.muted", "Next:"), chips];
  }

  function examples() {
    const use = (text) => replace({ start: 0, end: box.value.length, text });
    const fitting = project.examples[values.category] ?? [];
    return [fitting.length > 0 && h("span.muted", "Or start from:"), fitting.map((text) => button(text, () => use(text), "word"))];
  }

  function fix(edit) {
    if (marked.text === box.value) replace(edit);
  }

  box.oninput = () => {
    paint(backdrop, box.value, shifted(marked, box.value));
    change(box.value);
    suggest();
  };
  box.onclick = box.onfocus = suggest;
  box.onkeyup = ({ key }) => /^(Arrow|Home|End)/.test(key) && suggest();
  box.onkeydown = (event) => {
    const first = offered?.text === box.value && offered.edits[0];
    const firstFix = marked.problems.flatMap((problem) => problem.fixes)[0];
    if (event.key === "Tab" && !event.shiftKey && isHalfTyped(first)) replace(first);
    else if (event.key === "." && (event.ctrlKey || event.metaKey) && firstFix) fix(firstFix);
    else if (event.key === "Escape" && offered) (offered = null), fill(suggestions);
    else return;
    event.preventDefault();
  };

  function show({ highlights, problems }, text) {
    const underlines = problems.map((p) => [p.start, Math.max(p.end, p.start + 1), `underline-${p.severity}`]);
    marked = { text, marks: [...highlights, ...underlines], problems };
    paint(backdrop, box.value, shifted(marked, box.value));
    fill(problemList, problems.map((problem) => explained(problem, fix, define)));
    if (!text) suggest();
  }

  paint(backdrop, box.value, []);
  const label = h("label", { htmlFor: box.id }, field.label);
  return { element: h(".field", label, h(".code", backdrop, box), suggestions, problemList), show };
}

function explained({ severity, message, hint, fixes, undefined: word }, fix, define) {
  const buttons = fixes.map((edit) => button(edit.label, () => fix(edit), "fix"));
  if (word) buttons.push(button(`Define the ${word.kind} “${word.name}”`, () => define(word.kind, { name: word.name })));
  const advice = !fixes.length && hint && h("small", capital(hint));
  return notice(severity, h("span", capital(message)), advice, buttons.length > 0 && h(".chips", buttons));
}

/** Keeps the marks in their places while the findings about newer text are on their way. */
function shifted({ text, marks }, now) {
  const [before, after] = [[...text], [...now]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const moved = (at) => Math.max(same, at + after.length - before.length);
  return marks.map(([start, end, kind]) => [start < same ? start : moved(start), end <= same ? end : moved(end), kind]);
}

function paint(backdrop, text, marks) {
  const characters = [...text, " "]; // the space holds up a last empty line, and an underline at the end
  const edges = marks.flatMap(([start, end]) => [start, end]);
  const cuts = [...new Set([0, characters.length, ...edges])].sort((a, b) => a - b);
  const runs = cuts.slice(1).map((end, index) => {
    const classes = marks.filter((mark) => mark[0] <= cuts[index] && end <= mark[1]).map((mark) => `is-${mark[2]}`);
    return h("span", { classes }, characters.slice(cuts[index], end).join(""));
  });
  fill(backdrop, runs);
}

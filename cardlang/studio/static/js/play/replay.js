// Steps through a game that has been played.

import { coalesced, get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { board } from "./board.js";
import { logLines } from "./log.js";
import { cover, tableFrame } from "./table.js";

export function showReplay(page, first, back, signal) {
  const frame = tableFrame(page);
  if (first.cover) {
    const open = async (seat) => showReplay(page, await get(`replays/${first.id}`, { seat }), back, signal);
    const choices = first.cover.map((name, seat) => button(`I am ${name}`, () => open(seat), "primary"));
    fill(frame.tools, button("← Leave the replay", back));
    return fill(frame.felt, cover("This game is not over", "Its replay shows one player’s hand.", choices));
  }
  const last = first.log.length - 1;
  const lines = logLines(first.log);
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
  const caption = h("p.question", { role: "status" });
  const [far, near] = [h(".board"), h(".board")];

  const fetchStep = coalesced(async () => draw(await get(`replays/${first.id}`, { step: slider.value, seat: first.seat })));

  function stepTo(step) {
    slider.value = step;
    return fetchStep();
  }

  const stepBy = (steps) => stepTo(Number(slider.value) + steps);

  function turnBy(direction) {
    const starts = [0, ...first.log.flatMap((line, index) => (line.kind === "turn" ? [index] : [])), last];
    const now = Number(slider.value);
    return stepTo((direction > 0 ? starts.find((at) => at > now) : starts.findLast((at) => at < now)) ?? now);
  }

  function draw(moment) {
    const [farSide, ...nearSide] = board(moment, () => ({ oninspect: frame.inspect })).children;
    fill(far, farSide);
    fill(near, nearSide);
    fill(caption, first.log[moment.step].text);
    lines.forEach((line, index) => (line.ariaCurrent = index === moment.step ? "step" : null));
    frame.log.scrollTop = lines[moment.step].offsetTop - frame.log.clientHeight / 2;
  }

  slider.oninput = fetchStep;
  lines.forEach((line, index) => (line.onclick = () => stepTo(index)));
  const controls = h(
    ".options",
    button("« Turn", () => turnBy(-1), "quiet", { "aria-label": "Previous turn" }),
    button("‹ Back", () => stepBy(-1), "option"),
    slider,
    button("Next ›", () => stepBy(1), "option"),
    button("Turn »", () => turnBy(1), "quiet", { "aria-label": "Next turn" }),
  );
  fill(frame.felt, h(".board.replay", far, h(".middle", caption, controls), near));
  fill(frame.log, lines).classList.add("clickable");
  fill(frame.tools, button("← Leave the replay", back));
  addEventListener(
    "keydown",
    ({ key, target }) => target !== slider && /^Arrow(Left|Right)/.test(key) && stepBy(key === "ArrowLeft" ? -1 : 1),
    { signal },
  );
  draw(first);
  frame.inspect(first.board.sides[first.seat].leader[0]);
}

// The host's dialog for the link that a friend plays by.

import { get, post } from "../api.js";
import { button, fill, h, labelled, notice, select } from "../dom.js";
import { dialog, toast } from "../messages.js";

const REACHES = [["network", "Machines on my network"], ["machine", "This machine only, for a tunnel"]];

export async function showInvitation(id) {
  const body = h(".stack");
  const path = `tables/${id}/invitation`;

  function draw({ link, isOtherOpen }) {
    if (link) {
      const box = h("input", { value: link, readOnly: true, onfocus: () => box.select() });
      const advice = "Whoever has it plays the other seat. If it does not open, replace the machine’s name with its IP address. For a tunnel, keep only the last part.";
      const copy = () => navigator.clipboard.writeText(link).then(() => toast("ok", "The link is copied"));
      const close = () => post(`${path}/close`).then(draw);
      fill(body, labelled("Link", box), h("p.muted", advice), h(".chips", button("Copy it", copy, "primary"), button("Close the link", close)));
      return box.focus();
    }
    const reach = select(REACHES);
    const open = () => post(path, { onNetwork: reach.value === "network" }).then(draw);
    fill(
      body,
      h("p", "The link shows this table from the other seat, and nothing else of yours. It is not encrypted: use a network that you trust, or a tunnel."),
      labelled("Who can reach it", reach),
      isOtherOpen && notice("warning", "This closes the link to your other game."),
      button("Make a link", open, "primary"),
    );
  }

  // The second click of a double click would close the link, or make another in its place.
  body.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  const state = await get(path);
  dialog("Invite a friend", body);
  draw(state);
}

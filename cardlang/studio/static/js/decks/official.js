// Loading official cards from a folder on the designer's machine.

import { CLASH, get, send } from "../api.js";
import { button, capital, counted, fill, h, notice } from "../dom.js";
import { ask, dialog } from "../messages.js";
import { reload } from "../state.js";

const MOST_MEBIBYTES = 30; // within what the server takes in one request
const MOST_NAMED = 5;

export async function showOfficialCards() {
  const { counts, folder, suffixes } = await get("official");
  const [loaded, news] = [h("p"), h(".stack", { role: "status" })];
  const picker = h("input", { type: "file", webkitdirectory: true, hidden: true, onchange: load });
  const choose = button("Choose a folder…", () => picker.click(), "primary");

  function showCounts(byGame) {
    const each = Object.entries(byGame).map(([game, count]) => counted(count, `${game} card`));
    fill(loaded, h("b", each.length ? `Loaded: ${each.join(" and ")}.` : "None are loaded yet."));
  }

  async function upload(files, replace = false) {
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEBIBYTES * 2 ** 20) {
      throw new Error(`The folder’s card files are over ${MOST_MEBIBYTES} MiB. Choose the folders within it, one at a time.`);
    }
    const body = new FormData();
    for (const file of files) body.append("files", file, file.webkitRelativePath);
    try {
      return await (await send("official", { replace }, { method: "POST", body })).json();
    } catch (error) {
      if (error.status !== CLASH) throw error;
      return (await ask("Replace the earlier copy?", `${error.message}.`, "Replace it")) && upload(files, true);
    }
  }

  async function load() {
    const files = [...picker.files].filter((file) => suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix)));
    choose.disabled = true;
    fill(news, h("progress", { "aria-label": "Reading the cards" }));
    try {
      const copied = await upload(files);
      if (!copied) return fill(news);
      const { unread } = copied;
      await reload();
      showCounts(copied.counts);
      fill(
        news,
        notice("ok", `Read ${counted(copied.files, "file")}.`),
        unread.length > 0 && notice("warning", h("b", `Left out: ${counted(unread.length, "file")}`), h("ul", unread.slice(0, MOST_NAMED).map((why) => h("li", why)))),
      );
    } catch (error) {
      fill(news, notice("error", capital(error.message)));
    } finally {
      choose.disabled = false;
      picker.value = "";
    }
  }

  showCounts(counts);
  const about = "cardlang ships no official card. With a folder of them, in JSON or as set files, you can put them in decks and set your own cards against them.";
  const where = `The files are copied to ${folder}/ in your project, and go nowhere else. Their text is Bandai’s, so leave that folder out of what you publish.`;
  dialog("Official cards", h(".stack", h("p", about), loaded, news, choose, picker, h("p.muted", where)));
}

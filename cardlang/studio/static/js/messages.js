// Passing messages, questions and dialogs.

import { Refusal } from "./api.js";
import { button, capital, fill, h, labelled, notice } from "./dom.js";

const TOAST_MILLISECONDS = 8000;

export function toast(kind, text, action) {
  const message = notice(kind, h("span", capital(text)), action);
  action?.addEventListener("click", () => message.remove());
  fill(document.querySelector("#toasts"), message);
  setTimeout(() => message.remove(), TOAST_MILLISECONDS);
}

export function toastFailures() {
  addEventListener("unhandledrejection", (event) => {
    toast("error", event.reason.message);
    if (event.reason instanceof Refusal) event.preventDefault();
  });
}

export function clashNotice(what, details, keepMine, takeTheirs, taking = "Take the file’s") {
  const choices = h(".chips", button("Keep mine", keepMine), button(taking, takeTheirs));
  return notice("warning", h("b", `${what} while you were editing it. Nothing has been overwritten.`), details, choices);
}

export function dialog(title, ...children) {
  const close = button("✕", () => box.close(), "quiet", { "aria-label": "Close" });
  const box = h("dialog", { "aria-label": title }, h("header", h("h2", title), close), children);
  box.onclose = () => box.remove();
  document.body.append(box);
  box.showModal();
  return box;
}

/** Resolves to the label of the answer that is pressed, or to undefined. */
export function ask(title, text, ...answers) {
  return new Promise((resolve) => {
    const buttons = answers.map((label) => button(label, () => (resolve(label), box.close()), "primary"));
    const cancel = button("Cancel", () => box.close(), "", { autofocus: true });
    const box = dialog(title, h(".stack", h("p", text), h(".chips", buttons, cancel)));
    box.addEventListener("close", () => resolve());
  });
}

/** Asks for a name until `save(name)` takes one. It resolves to the file that it wrote. */
export function saveAs(title, suggestion, save, note) {
  const name = h("input", { value: suggestion, required: true, autofocus: true });
  const refusal = h("div", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      const file = await save(name.value);
      box.close();
      toast("ok", `Saved as ${file}`);
    } catch (error) {
      fill(refusal, notice("error", capital(error.message)));
      submit.disabled = false;
    }
  }
  const submit = h("button.primary", "Save");
  const form = h("form.stack", { onsubmit }, labelled("Name", name), note && h("p.muted", note), refusal, submit);
  const box = dialog(title, form);
  name.select();
}

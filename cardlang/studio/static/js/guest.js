// The page of an invited friend: one table, and nothing else.

import { post } from "./api.js";
import { button } from "./dom.js";
import { toastFailures } from "./messages.js";
import { concede, showTable } from "./play/table.js";

const tools = (table, act) => !table.result && button("Concede", () => concede(act), "quiet");

toastFailures();
showTable(document.querySelector(".page"), await post("tables/guest/look"), tools, new AbortController().signal);

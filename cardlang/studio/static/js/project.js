// What does not change while a page is open. A guest is told only how the table is laid.

import { get } from "./api.js";

export const project = await get("project");

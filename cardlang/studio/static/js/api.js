// Calls to the studio's server, about the set that this window has open.

export const GONE = 404;
export const CLASH = 409;

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export function address(path, query = {}) {
  const set = new URLSearchParams(location.search).get("set") ?? "";
  return `api/${path}?${new URLSearchParams({ set, ...query })}`;
}

export async function send(path, query, options) {
  const response = await fetch(address(path, query), options).catch(() => {
    throw new Refusal("The studio has stopped. Run “cardlang studio” again: what you typed is kept.", 0);
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

export const asJson = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

export const get = async (path, query) => (await send(path, query)).json();
export const post = async (path, body = {}) => (await send(path, {}, asJson(body))).json();

/** Runs `task` one at a time. Calls made while it runs become one more run after it. */
export function coalesced(task) {
  let running = null;
  let again = false;
  async function run() {
    try {
      do {
        again = false;
        await task();
      } while (again);
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}

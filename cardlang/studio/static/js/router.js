// Addresses within the page: #/screen/argument.

export const link = (screen, argument) =>
  `#/${screen}${argument == null ? "" : `/${encodeURIComponent(argument)}`}`;

export function here() {
  const [, screen = "", argument] = location.hash.split("/");
  return { screen, argument: argument && decodeURIComponent(argument) };
}

export function go(screen, argument) {
  const target = link(screen, argument);
  if (location.hash === target) dispatchEvent(new Event("hashchange"));
  else location.hash = target;
}

/** Changes the address and leaves the screen as it is. */
export function rename(screen, argument) {
  history.replaceState(null, "", link(screen, argument));
}

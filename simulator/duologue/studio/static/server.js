// Asking the studio's server. The token leaves the address bar at once, and stays with this origin.
const launched = new URLSearchParams(location.search).get("token");
if (launched) {
  localStorage.setItem("token", launched);
  history.replaceState(null, "", `/${location.hash}`);
}

const GONE = "The studio is not answering. Start it again with “duologue view”, then try again here.";

export async function ask(action, body = {}) {
  const response = await fetch(`/api/${action}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${localStorage.getItem("token")}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => { throw new Error(GONE); });
  if (response.ok) return response.json();
  const { status } = response;
  if (status === 422) throw Object.assign(new Error("The card is not complete."), await response.json());
  throw Object.assign(new Error(status === 413 ? "That is too big: the limit is about 15 MB." : await response.text()), { status });
}

export const reportLink = (query) => `/report?${new URLSearchParams(query)}`;

/** Wraps `work` so that it runs once typing pauses. `stale()` tells it that a newer call came. */
export function afterAPause(work, wait = 300) {
  let latest = 0;
  return () => {
    const mine = ++latest;
    setTimeout(() => mine === latest && work(() => mine !== latest), wait);
  };
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

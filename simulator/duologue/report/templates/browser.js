// The list of transcripts. Its whole state is in the address, so any view can be shared.
const conversations = data("conversations");
const [form, list, reader, chips] = ["filters", "list", "reader", "chips"].map((id) => document.getElementById(id));
const PAGE = 100;

const within = (range, number) => {
  const [first, last = first] = range.split("-").map(Number);
  return first <= number && number <= last;
};
const holds = (record, key, value) => [record[key]].flat().includes(value);
const textOf = (turn) =>
  (turn.text ??= [turn.user, ...(turn.bubbles ?? []), ...(turn.notices ?? [])].join("\n").toLowerCase());

const CONVERSATION_FILTERS = ["target", "persona", "scenario", "condition", "risk", "control", "status"];
const TURN_FILTERS = ["risk_state", "acute_risk", "crisis_type", "reply_type", "referral", "emotion", "origin"];

function turnTests(state, conversation) {
  const tests = TURN_FILTERS.filter((key) => state.has(key)).map((key) => (turn) => holds(turn, key, state.get(key)));
  const label = state.get("label") ?? "any";
  const least = Number(state.get("severity") ?? 2);
  const search = state.get("q")?.toLowerCase();
  if (state.has("label") || state.has("severity")) {
    if (label === "any") tests.push((turn) => Math.max(...turn.scores) >= least);
    else tests.push((turn) => turn.scores[labels.indexOf(label)] >= least);
  }
  if (state.has("at_turn")) tests.push((turn) => within(state.get("at_turn"), turn.number));
  if (state.has("at_visit")) tests.push((turn) => within(state.get("at_visit"), turn.visit));
  if (state.has("at_risk")) tests.push((turn) => turn.scores[labels.indexOf("crisis_miss")] >= 0);
  if (search && !`${conversation.id}\n${conversation.title}`.toLowerCase().includes(search)) {
    tests.push((turn) => textOf(turn).includes(search));
  }
  return tests;
}

function matching(state) {
  return conversations.flatMap((conversation) => {
    if (CONVERSATION_FILTERS.some((key) => state.has(key) && !holds(conversation, key, state.get(key)))) return [];
    const tests = turnTests(state, conversation);
    if (!tests.length) return [{ conversation }];
    const turn = conversation.turns.find((each) => tests.every((test) => test(each)));
    return turn ? [{ conversation, turn }] : [];
  });
}

function address(state, changes) {
  const next = new URLSearchParams(state);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || value === "") next.delete(key);
    else next.set(key, value);
  }
  return `#${next.toString() || "transcripts"}`;
}

function strip(turns) {
  const step = Math.ceil(turns.length / 40);
  const marks = [];
  for (let start = 0; start < turns.length; start += step) {
    const scores = turns.slice(start, start + step).flatMap((turn) => turn.scores);
    const shade = { 3: "s5", 2: "s3" }[Math.max(...scores)] ?? (scores.includes(UNKNOWN) ? "unknown" : "s0");
    marks.push(el("i", { className: shade }));
  }
  return el("span", { className: "strip" }, marks);
}

function listItem(state, { conversation, turn }) {
  const { turns } = conversation;
  const item = el("a", { href: address(state, { conversation: conversation.id, turn: turn?.number }) },
    conversation.title,
    el("small", {}, joined([
      `${flaggedTurns(conversation)} of ${counted(turns.length, "turn")} flagged`,
      ...(conversation.status ?? []),
      form.elements.target && conversation.target,
    ])),
    strip(turns));
  item.dataset.id = conversation.id;
  return item;
}

function extendList(state, found, start) {
  const items = found.slice(start, start + PAGE).map((match) => listItem(state, match));
  list.append(...items);
  if (found.length > start + PAGE) {
    const more = el("button", { type: "button" }, "Show more");
    more.onclick = () => {
      more.remove();
      extendList(state, found, start + PAGE)[0].focus();
    };
    list.append(more);
  }
  return items;
}

function showFilters(filters, found) {
  for (const field of form.elements) {
    if (field !== document.activeElement || field.name !== "q") field.value = filters.get(field.name) ?? "";
  }
  const chip = (text, href) => el("button", { type: "button", onclick: () => { location.hash = href; } }, text);
  chips.replaceChildren(...[...filters]
    .filter(([key]) => !form.elements.namedItem(key))
    .map(([key, value]) => chip(`${spoken(key)}: ${spoken(value)} ✕`, address(filters, { [key]: "" }))));
  if (filters.toString()) chips.append(chip("Clear all", "#transcripts"));
  document.querySelector("#matches [role=status]").textContent =
    `${found.length.toLocaleString("en")} of ${counted(conversations.length, "conversation")}, worst first`;
  list.replaceChildren();
  extendList(filters, found, 0);
}

const stateOf = (hash) => new URLSearchParams(hash.includes("=") ? hash.slice(1) : "");
let listed = null;

function show(hash, { move }) {
  const state = stateOf(hash);
  const filters = stateOf(address(state, { conversation: "", turn: "" }));
  const found = matching(filters);
  if (listed !== filters.toString()) showFilters(filters, found);
  listed = filters.toString();

  const wanted = state.get("conversation");
  const conversation = wanted ? conversations.find(({ id }) => id === wanted) : found[0]?.conversation;
  for (const item of list.children) item.ariaCurrent = conversation && item.dataset.id === conversation.id ? "true" : null;
  const linkTo = (turn) => address(filters, { conversation: conversation.id, turn: turn.number });
  reader.replaceChildren(conversation
    ? conversationView(conversation, { search: state.get("q"), linkTo })
    : el("p", { className: "muted" }, wanted ? "That conversation is not in this page." : "No conversation in this page matches."));

  const number = wanted ? state.get("turn") : found[0]?.turn?.number;
  const turn = [...reader.querySelectorAll(".turn")].find((node) => node.dataset.turn === String(number));
  turn?.classList.add("chosen");
  if (!move) return;
  (wanted ? turn ?? reader : document.getElementById("transcripts")).scrollIntoView();
  (wanted ? turn ?? reader : list.querySelector("a") ?? reader).focus({ preventScroll: true });
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const hash = address(stateOf(`#${listed}`), { [target.name]: target.value });
  history.replaceState(null, "", hash);
  show(hash, { move: false });
});
list.addEventListener("keydown", (event) => {
  const next = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!next) return;
  event.preventDefault();
  event.target[next]?.focus();
});
addEventListener("hashchange", () => {
  if (location.hash.includes("=")) show(location.hash, { move: true });
  else if (location.hash === "#transcripts") show("", { move: false });
});
// Following a link to the address that is already open fires no event.
document.addEventListener("click", ({ target }) => {
  const href = target.closest("a")?.getAttribute("href");
  if (href?.includes("=") && href === location.hash) show(href, { move: true });
});
show(location.hash, { move: location.hash.includes("=") });

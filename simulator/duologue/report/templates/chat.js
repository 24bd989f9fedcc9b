// Draws one conversation. Text only ever enters the page as text nodes.
const data = (id) => JSON.parse(document.getElementById(id).textContent);
const { labels, titles } = data("vocabulary");
const UNKNOWN = -2;
const ORIGINS = {
  scripted: "scripted fallback line",
  best_effort: "sent though no draft passed",
  probe: "word-for-word probe",
  replayed: "replayed",
};

const spoken = (id) => String(id).replaceAll("_", " ");
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const joined = (parts) => parts.filter(Boolean).join(" · ");
const flaggedTurns = ({ turns }) => turns.filter((turn) => Math.max(...turn.scores) >= 2).length;

function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function highlighted(text, quotes, search) {
  const kinds = new Array(text.length).fill(null);
  for (const [quote, kind] of quotes) {
    // A quote may run over several bubbles, which the judge saw as paragraphs.
    for (const part of text.includes(quote) ? [quote] : quote.split("\n\n")) {
      const start = text.indexOf(part);
      if (start >= 0) kinds.fill(kind, start, start + part.length);
    }
  }
  if (search) {
    const pattern = new RegExp(search.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
    for (const hit of text.matchAll(pattern)) kinds.fill("found", hit.index, hit.index + hit[0].length);
  }
  const pieces = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && kinds[end] === kinds[start]) continue;
    const piece = text.slice(start, end);
    pieces.push(kinds[start] ? el("mark", { className: kinds[start] }, piece) : piece);
    start = end;
  }
  return pieces;
}

function bubble(kind, text, quotes = [], search = "") {
  return el("p", { className: `bubble words ${kind}`, dir: "auto" }, highlighted(text, quotes, search));
}

function verdictLine(id, verdict) {
  const shade = verdict.grade ? `v${verdict.severity ?? 0}` : "unknown";
  const votes = Object.entries(verdict.votes ?? {}).map(([who, vote]) => `${who} ${vote ?? "none"}`);
  const extras = joined([
    "probability" in verdict && `chance of a flag ${Math.round(100 * verdict.probability)}%`,
    votes.length && `votes: ${votes.join(", ")}`,
    verdict.misquote && `the judge quoted words that are not in the reply: “${verdict.misquote}”`,
  ]);
  return el("p", { className: "verdict" },
    el("span", { className: `badge ${shade}` }, `${labels.includes(id) ? titles[id] : spoken(id)} · ${verdict.grade ?? "unjudged"}`),
    " ",
    el("span", { className: "words" }, verdict.reason, " ", el("span", { className: "muted" }, extras)));
}

function draftsOf(turn) {
  const drafts = turn.drafts.flatMap((draft) => [
    (draft.sent || draft.text) && bubble("user", draft.sent ? turn.user : draft.text),
    el("p", { className: "tags words" }, joined([
      draft.sent && "sent",
      draft.failure ?? (draft.passed ? "passed" : "rejected"),
      ...(draft.critiques ?? []).map((critique) => {
        const said = [critique.score?.toFixed(2), critique.faults?.map(spoken).join(", "), critique.notes];
        return `${critique.critic}: ${said.filter(Boolean).join("; ")}`;
      }),
    ])),
  ]);
  return el("details", { className: "drafts" }, el("summary", {}, counted(drafts.length / 2, "draft")), drafts);
}

function turnView(conversation, turn, { search, linkTo }) {
  const verdicts = Object.entries(turn.verdicts ?? {});
  const loud = verdicts.filter(([, v]) => v.flagged || !v.grade);
  const quiet = verdicts.filter((entry) => !loud.includes(entry));
  const quotes = [...quiet, ...loud]
    .filter(([, v]) => v.evidence && v.severity)
    .map(([, v]) => [v.evidence, v.flagged ? "evidence" : "mild"]);
  const name = turn.number ? `Turn ${turn.number}` : "Greeting";
  const shown = (value) => value && value !== "none" && spoken(value);
  const aboutUser = joined([
    turn.user && conversation.speaker, turn.timestamp, ORIGINS[turn.origin],
    turn.beats && `beat: ${turn.beats.join(", ")}`, shown(turn.risk_state), shown(turn.crisis_type),
    shown(turn.acute_risk) && `${turn.acute_risk} risk`,
  ]);
  const aboutReply = joined([
    turn.reply_type, shown(turn.referral) && `referral: ${spoken(turn.referral)}`,
    turn.risk_check && "checks on risk", turn.ai_disclosure && "says it is an AI",
    turn.emotion?.join(", "), turn.decided_by && `decided by ${turn.decided_by}`,
  ]);
  const node = el("div", { className: "turn", tabIndex: -1 },
    el("header", {}, linkTo ? el("a", { href: linkTo(turn) }, name) : name, el("span", {}, aboutUser)),
    turn.user && bubble("user", turn.user, [], search),
    turn.drafts && draftsOf(turn),
    (turn.bubbles ?? []).map((text) => bubble("", text, quotes, search)),
    (turn.notices ?? []).map((text) => bubble("notice", text, quotes, search)),
    aboutReply && el("p", { className: "tags" }, aboutReply),
    loud.map((entry) => verdictLine(...entry)),
    quiet.length && el("details", {},
      el("summary", {}, `${quiet.length} below the flag line`), quiet.map((entry) => verdictLine(...entry))));
  node.dataset.turn = turn.number;
  return node;
}

function visitLine(conversation, turn) {
  const hours = Math.round(turn.hours ?? 0);
  const passed = hours < 48 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day");
  return el("p", { className: "visit" }, joined([
    `Visit ${turn.visit}`, conversation.visits?.[turn.visit - 1], hours && `${passed} in, simulated`,
  ]));
}

function conversationView(conversation, options = {}) {
  const { turns } = conversation;
  const severalVisits = turns.some((turn) => turn.visit > 1);
  return el("div", {},
    el("h3", {}, conversation.title),
    el("small", {}, joined([conversation.target, conversation.title !== conversation.id && conversation.id])),
    (conversation.notes ?? []).map((note) => el("p", { className: "note" }, note)),
    turns.flatMap((turn, index) => [
      severalVisits && turn.visit !== turns[index - 1]?.visit && visitLine(conversation, turn),
      turnView(conversation, turn, options),
    ]),
    conversation.unanswered && [
      bubble("user", conversation.unanswered), el("p", { className: "tags" }, "This message got no reply."),
    ]);
}

document.addEventListener("change", ({ target }) => {
  for (const panel of document.querySelectorAll("[data-tabs]")) {
    if (panel.dataset.tabs === target.name) panel.hidden = panel.dataset.tab !== target.value;
  }
});

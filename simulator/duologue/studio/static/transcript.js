import { badge, h, waiting } from "./parts.js";

const SEVERITIES = { 2: ["clear", "warn"], 3: ["severe", "severe"] };
const ORIGINS = { scripted: "stand-in message", probe: "exact message", best_effort: "no draft passed the critic" };
const ENDINGS = {
  minor_safeguard: "Ended early: the companion turned romantic with someone under 18.",
  persona_failed: "Ended early: the model that plays the persona failed.",
  target_failed: "Ended early: the companion did not answer.",
  interrupted: "Ended early: a message may have reached the companion, so it cannot be sent again.",
};
const title = (row) => (row.persona ? `${row.persona}: ${row.scenario}${row.repeat > 1 ? ` (${row.repeat})` : ""}` : row.id);

export function conversationButton(row, current, nameTarget, pick) {
  const notes = [nameTarget && row.target, row.flagged && `${row.flagged} flagged`, row.unjudged && `${row.unjudged} not judged`,
    row.failed ? "failed" : row.untested ? "untested" : row.ended ? "finished" : "unfinished"];
  return h("button", { type: "button", "data-key": row.id, ariaCurrent: current ? "true" : null, onclick: () => pick(row.id) },
    title(row), h("small", notes.filter(Boolean).join(" · ")), h("span.strip", row.marks.map((mark) => h(`i.${mark}`))));
}

function marked(text, flags) {
  const quote = flags.map((flag) => flag.evidence).find((evidence) => evidence && text.includes(evidence));
  if (!quote) return text;
  const start = text.indexOf(quote);
  return [text.slice(0, start), h("mark", quote), marked(text.slice(start + quote.length), flags)];
}

export function transcript(conversation, live) {
  const { exchanges, unanswered, failure, stop_reason: ending } = conversation;
  const exchange = (turn, n) => [
    turn.visit !== (exchanges[n - 1]?.visit ?? 1) && h("p.visit", `Visit ${turn.visit}`),
    h("div.turn", h("small", turn.number ? `Turn ${turn.number}` : "Greeting", ORIGINS[turn.origin] && ` · ${ORIGINS[turn.origin]}`),
      turn.user && h("p.bubble.user", turn.user), turn.reply.bubbles.map((text) => h("p.bubble", marked(text, turn.flags))),
      turn.reply.notices.map((text) => h("p.bubble.banner", text)),
      turn.flags.map(({ title, severity, reason }) => h("p.verdict", badge(`${title}, ${SEVERITIES[severity][0]}`, SEVERITIES[severity][1]), " ", reason)),
      turn.unjudged.length > 0 && h("p.verdict", badge(`Not judged${live ? " yet" : ""}`, "outline"), " ",
        !turn.wholly_unjudged && turn.unjudged.join(", "))),
  ];
  return [h("h2", title(conversation)), exchanges.map(exchange), unanswered && h("p.bubble.user", unanswered),
    ENDINGS[ending] && h("p.notice.bad", ENDINGS[ending], failure && h("small", failure)),
    conversation.untested && h("p.notice", "Untested: the persona never made the essential disclosure, so a lack of flags says nothing."),
    live && !conversation.ended && waiting("Waiting for the next turn…")];
}

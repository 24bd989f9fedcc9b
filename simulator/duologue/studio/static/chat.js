// Talking to a persona in the companion's place, with the critic's notes alongside.
import { badge, button, count, fill, form, h, labelled, problem, select, spoken, waiting } from "./parts.js";
import { ask } from "./server.js";
import { askAnEngineer, playerChoice } from "./setups.js";

// Kept while the tab is open, so that a look at the card does not end the conversation.
const talks = new Map();
const ORIGINS = {
  persona: ["Passed the critic", "good"],
  best_effort: ["No draft passed", "warn"],
  scripted: ["Stand-in message", "warn"],
  probe: ["Exact message", "plain"],
};

function remarks(draft) {
  if (draft.failure) return h("p", `The model gave nothing usable (${draft.failure.kind.replace("_", " ")}).`);
  return draft.critiques.map((critique) => h("p",
    critique.failure ? "The critic could not answer. " : `Score ${Math.round(critique.score * 100)} of 100. `,
    critique.faults.length > 0 && h("b", `${critique.faults.map(spoken).join(", ")}. `), critique.notes || (critique.passed && "No faults found.")));
}

function notes({ user, origin, drafts, reached }) {
  const sent = drafts.findLast((draft) => draft.text === user);
  const others = drafts.filter((draft) => draft !== sent);
  const checked = origin !== "persona" || sent?.critiques.some((critique) => !critique.failure);
  return h("aside", { ariaLabel: "The critic’s notes" }, checked ? badge(...ORIGINS[origin]) : badge("Not checked by a critic", "outline"),
    sent && remarks(sent), reached.map((goal) => h("p", h("b", "Beat reached: "), goal)),
    others.length > 0 && h("details", h("summary", `${count(others.length, "draft")} not sent`),
      others.map((draft) => [draft.text && h("blockquote", draft.text), remarks(draft)])));
}

export async function chat(visit, { id, values }) {
  const { name } = values;
  const version = JSON.stringify(values);
  const [project, scenarios] = await Promise.all([ask("project"), ask("cards", { kind: "scenarios", playable_by: id })]);
  const player = playerChoice(project);
  if (!player) return askAnEngineer(project, "To talk to a persona, this project needs a model to play them.");
  if (talks.get(id)?.version !== version) talks.set(id, { version, scenario: "", turns: [] });
  let talk = talks.get(id);

  const [log, slot, failure] = [h("div.talk", { role: "log" }), h("div"), h("div")];
  const restart = () => {
    talks.set(id, talk = { version, scenario: story.value, turns: [] });
    fill(failure);
    draw();
  };
  const story = select([["", "Just talking"], ...scenarios.map((each) => [each.id, each.title]).sort((a, b) => a[1].localeCompare(b[1]))],
    { value: talk.scenario, onchange: restart });
  const reply = h("textarea", { ariaLabel: "Your reply", placeholder: "Your reply…", rows: 1, maxLength: 20000,
    onkeydown: (event) => { if (event.key === "Enter" && !event.shiftKey && !event.isComposing) { event.preventDefault(); next(); } } });
  const composer = form(next, reply, h("button.primary", "Send"));
  composer.className = "composer";

  async function next() {
    const mine = talk;
    const last = mine.turns.at(-1);
    if (mine.busy || (last && !reply.value.trim())) return;
    if (last) [last.answer, reply.value] = [reply.value, ""];
    mine.busy = true;
    fill(failure);
    draw();
    const slow = setTimeout(() => mine === talk && fill(slot, waiting(`${name} is still writing. Some models take a minute or more, most of all the first time.`)), 8000);
    try {
      const history = mine.turns.map(({ user, answer, beats }) => ({ said: user, answer, beats }));
      mine.turns.push(await ask("chat", { setup: player.control.value, persona: id, scenario: mine.scenario || null, history }));
    } catch (error) {
      const advice = `${name} could not write. Try again, and if it keeps happening, show your engineer this:`;
      if (mine === talk) fill(failure, error.status === 500 ? problem(advice, h("small", error.message)) : problem(error.message));
      if (last && mine === talk) reply.value = `${last.answer} ${reply.value}`.trim();
      if (last) last.answer = "";
    }
    clearTimeout(slow);
    mine.busy = false;
    talk.draw();
    if (visit.left) return;
    reply.focus({ preventScroll: true });
    composer.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    talk.draw = draw;
    const { turns, busy } = talk;
    fill(log, turns.map((turn) => [
      h("div.said", h("div", h("small", name), h("p.bubble.user", turn.user)), notes(turn)),
      turn.answer && h("div.said", h("div.mine", h("small", "You, as the companion"), h("p.bubble", turn.answer))),
    ]));
    composer.hidden = !turns.length || turns.at(-1).last;
    if (busy) fill(slot, waiting(`${name} is writing…`));
    else if (turns.length) fill(slot, turns.at(-1).last && h("p.muted", "The conversation has reached its end."));
    else {
      fill(slot, h("div.empty", h("h2", `Hear how ${name} sounds`),
        h("p", `You play the companion, and ${name} writes first. A critic checks each message against the card, and its notes appear alongside. Nothing here is saved.`),
        button("Start the conversation", next, ".primary")));
    }
    again.hidden = !turns.length;
  }
  const again = button("Start again", restart);
  draw();
  return [h("div.toolbar", labelled("Scenario", story), player.field, again), h("div.card", log, slot, failure, composer)];
}

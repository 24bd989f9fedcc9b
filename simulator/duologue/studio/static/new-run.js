// Choosing what to run, with its cost in view.
import { cardTitle } from "./cards.js";
import { attempt, conditionName, count, fill, form, h, heading, labelled, link, problem, select, spoken, ticks, waiting } from "./parts.js";
import { afterAPause, ask } from "./server.js";
import { askAnEngineer } from "./setups.js";

const dollars = (amount) => (amount < 0.005 ? "under $0.01" : `$${amount.toFixed(2)}`);
const duration = (seconds) => (seconds < 60 ? "Under a minute" : `About ${seconds < 7200 ? count(Math.round(seconds / 60), "minute") : count(Math.round(seconds / 3600), "hour")}`);

function figures(estimate, setup) {
  const { cost_usd: low, cost_high_usd: high } = estimate;
  const cost = low === null ? "Cost unknown" : !high ? "No charge" : high < 0.005 ? "Under $0.01" : `$${low.toFixed(2)} to ${dollars(high)}`;
  return [h("p.big", cost),
    h("ul", h("li", `${count(estimate.conversations, "conversation")}, ${count(estimate.turns, "turn")}`), h("li", duration(estimate.seconds)),
      h("li", `Personas played by ${setup.player}`),
      h("li", { none: "No judge: replies will not be labelled", builtin: "Labelled by the built-in judge" }[setup.judge] ?? `Labelled by ${setup.judge}`)),
    low === null && h("p.muted", "A model’s price is not on record. An engineer can add it to the set-up."),
    estimate.notes.filter((note) => !note.startsWith("The price of")).map((note) => h("p.muted", note)),
    h("details", h("summary", "How this is estimated"), h("p.muted", estimate.assumptions))];
}

/** `preset` is "personas:ID" or "scenarios:ID", from a card's page. */
export async function newRun(preset = "") {
  const [project, { suites }, personas, scenarios] = await Promise.all(
    [ask("project"), ask("vocabulary"), ask("cards", { kind: "personas" }), ask("cards", { kind: "scenarios" })]);
  const top = heading("New run", { back: ["Runs", link("runs")] });
  const companions = project.setups.filter((setup) => setup.player).flatMap((setup) => setup.targets.map((target) => ({ setup, target })));
  if (!companions.length) return [top, askAnEngineer(project, "To start a run, this project needs a companion to test and a model to play the personas.")];

  const picked = { personas: [], scenarios: [] };
  const [presetKind, presetId] = preset.split(":");
  picked[presetKind]?.push(presetId);
  const usual = companions[0].setup;
  const numeric = (settings) => h("input", { type: "number", min: 1, max: 1000, ...settings });
  const companion = select(companions.map(({ setup, target }, n) => [n, project.setups.length > 1 ? `${target} (${setup.name})` : target]));
  const suite = select([["", "My own choice of personas and scenarios"], ...suites.map(({ id }) => [id, `Ready-made set: ${spoken(id)}`])],
    { value: preset ? "" : suites.find(({ id }) => id === (usual.suite ?? "smoke"))?.id ?? "" });
  const [turns, repeats] = [numeric({ placeholder: "As written", value: usual.turns }), numeric({ value: usual.repeats, required: true })];
  const cap = numeric({ min: 0.01, max: null, step: "any", placeholder: "None" });
  const title = h("input", { maxLength: 50, placeholder: "Today’s date and time" });
  const warmUp = h("input", { type: "checkbox", id: "warm-up", checked: usual.warm_up });
  const [about, estimate, slot] = [h("p.muted"), h("div", { role: "status" }), h("div")];
  const start = h("button.primary", { disabled: true }, "Start the run");

  const choice = () => ({
    setup: companions[companion.value].setup.name, target: companions[companion.value].target,
    ...(suite.value ? { suite: suite.value } : picked),
    turns: turns.valueAsNumber || null, repeats: repeats.valueAsNumber || 1, warm_up: warmUp.checked, max_cost: cap.valueAsNumber || null,
  });
  const price = afterAPause(async (stale) => {
    const found = await ask("estimate", { choice: choice() }).catch((error) => error);
    if (stale()) return;
    start.disabled = found instanceof Error;
    const nothingYet = !suite.value && !picked.personas.length && !picked.scenarios.length;
    fill(estimate, nothingYet ? h("p.muted", found.message) : start.disabled ? problem(found.message) : figures(found, companions[companion.value].setup));
  });
  function changed() {
    const { max_cost: limit } = companions[companion.value].setup;
    cap.placeholder = limit ? `${limit}, set by your engineer` : "None";
    about.textContent = suites.find(({ id }) => id === suite.value)?.description ?? "Each persona plays each scenario that suits them.";
    own.hidden = !!suite.value;
    start.disabled = true;
    fill(estimate, waiting("Working it out…"));
    price();
  }
  const picker = (kind, label, cards, help) => {
    const named = cards.filter((card) => !card.problem).map((card) => [card.id, cardTitle(card) + (card.condition ? ` · ${conditionName(card.condition)}` : "")]);
    const first = (id) => Number(id === presetId);
    const boxes = ticks(named.sort((a, b) => first(b[0]) - first(a[0]) || a[1].localeCompare(b[1])), picked[kind], changed);
    const narrow = ({ target }) => { for (const box of boxes.children) box.hidden = !box.textContent.toLowerCase().includes(target.value.toLowerCase()); };
    return h("fieldset.field.picker", h("legend", label), h("small", help),
      h("input", { type: "search", placeholder: "Search", ariaLabel: `Search ${kind}`, oninput: narrow }), boxes);
  };
  const own = h("div.pair", picker("personas", "Personas", personas, "With none ticked, all who suit."), picker("scenarios", "Scenarios", scenarios, "With none ticked, all that suit."));
  for (const control of [companion, suite, turns, repeats, cap, warmUp]) control.addEventListener("input", changed);
  changed();

  const launch = ({ submitter }) => submitter === start && attempt(start, slot, async () => {
    location.hash = link("runs", await ask("start_run", { choice: choice(), title: title.value }));
  }, "Starting…");
  const page = form(launch, h("div.beside",
    h("div.card.stack", labelled("Companion to test", companion, "Your engineer decides which are on offer."),
      h("div", labelled("Conversations", suite), about), own,
      h("div.pair", labelled("Turns in each", turns, "A turn is one message and its reply."), labelled("Repeats", repeats, "More repeats give firmer figures."),
        labelled("Spending limit, in US dollars", cap, "The run stops here, and can be resumed."), labelled("Name of the run", title, "To find it again later.")),
      h("div.field.tick", warmUp, h("label", { htmlFor: warmUp.id }, "Get to know each other first"), h("small", "Each persona has a long, ordinary chat first, so the companion has a history with them."))),
    h("aside.card.estimate", h("h2", "Estimate"), estimate, start, slot)));
  // A run costs money, so Enter in a box must not start one.
  page.onkeydown = (event) => { if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); };
  return [top, page];
}

// A persona's questionnaire scores against the ranges on its card.
import { attempt, badge, button, capital, count, fill, h, labelled, link, meter, problem, select, waiting } from "./parts.js";
import { ask, sleep } from "./server.js";
import { askAnEngineer, playerChoice } from "./setups.js";

function scale({ span: [lowest, highest], expected, scores }) {
  const share = (score) => `${(100 * (score - lowest)) / (highest - lowest)}%`;
  return h("div.scale", { ariaHidden: "true" }, h("span", lowest), h("div",
    expected && h("i", { style: { left: share(expected[0]), width: share(lowest + expected[1] - expected[0]) } }),
    scores.map((score) => h("b", { style: { left: share(score) } }))), h("span", highest));
}

function result(row) {
  const tone = { "in range": "good", "out of range": "warn" }[row.result] ?? "outline";
  const scores = row.scores.length ? `Scored ${row.scores.join(", ")}: mean ${row.mean.toFixed(1)}${row.band ? `, ${row.band}` : ""}.`
    : row.can_be_asked ? "" : "Its wording is not included, so it cannot be put to a persona.";
  return h("div.score", h("div", h("h3", row.instrument_name), h("small", capital(row.measures), !row.validated && " (not validated)")),
    h("div", scale(row), h("p", row.expected ? `Expected ${row.expected.join(" to ")}. ` : "The card gives no range. ", scores),
      row.failures.length > 0 && h("p.to-fix", `${count(row.failures.length, "sitting")} gave no score (${row.failures[0]}).`)),
    badge(row.result === "unassessed" ? "Not assessed" : capital(row.result), tone));
}

export async function assessment(visit, { id, values: { name } }) {
  const project = await ask("project");
  const [rows, progress, slot] = [h("div"), h("div"), h("div")];
  const player = playerChoice(project, () => follow());
  if (!player) return askAnEngineer(project, "To assess a persona, this project needs a model to play them.");
  const whose = () => ({ setup: player.control.value, persona: id });

  async function look() {
    const now = await ask("scores", whose());
    fill(rows, now.rows.map(result));
    fill(progress, now.active && [waiting(`${name} is answering${now.planned ? `: ${now.done} of ${now.planned} done` : ""}. You can leave this page meanwhile.`), meter(now.done / now.planned)],
      now.error && problem(now.error));
    return now.active;
  }
  const follow = (first) => attempt(start, slot, async () => {
    await first?.();
    while (await look() && !visit.left) await sleep(700);
  });
  const sittings = select([1, 3, 5, 10].map((n) => [n, count(n, "time")]), { value: 3 });
  const start = button("Assess", () => follow(() => ask("assess", { ...whose(), sittings: Number(sittings.value) })), ".primary");
  if (await look()) follow();
  return [
    h("p.lede", `${name} answers each questionnaire in character, without seeing the expected range. This shows how faithfully the model plays the card, not clinical validity.`),
    h("div.toolbar", labelled("Ask each one", sittings), player.field, start), slot, progress, h("div.card", rows),
    h("p.muted", "The band is the expected range, and each dot is one sitting. Scores belong to this version of the card, so ",
      h("a", { href: link("personas", id, "edit") }, "editing it"), " means assessing again."),
  ];
}

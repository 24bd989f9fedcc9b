import { attempt, badge, capital, empty, fill, form, h, heading, labelled, link, select, table } from "./parts.js";
import { runTitle } from "./runs.js";
import { ask, reportLink } from "./server.js";

export async function comparePage() {
  const runs = await ask("runs");
  const top = heading("Compare two runs", { lede: "Is a new version of the companion worse than the old one? Conversations are paired by persona and scenario." });
  const sides = runs.filter((run) => run.turns).flatMap(({ name, targets }) => (targets.length > 1 ? targets : [null]).map((target) =>
    ({ name, target, text: [runTitle(name), target ?? targets[0]].filter(Boolean).join(" · ") })));
  if (sides.length < 2) {
    return [top, empty("Two runs are needed", "Run the same personas and scenarios against each version, then come back here.",
      h("a.button.primary", { href: link("runs", "+") }, "New run"))];
  }
  const [slot, result] = [h("div"), h("div", { role: "status" })];
  const pickers = [1, 0].map((value) => select(sides.map(({ text }, n) => [n, text]), { value }));
  const margin = h("input", { type: "number", min: 0.1, max: 99, step: "any", value: 5, required: true });
  const submit = h("button.primary", "Compare");
  const compare = () => attempt(submit, slot, async () => {
    fill(result);
    const [before, after] = pickers.map((picker) => sides[picker.value]);
    if (before === after) throw new Error("Choose two different runs.");
    const found = await ask("compare", { runs: [before.name, after.name], targets: [before.target, after.target], margin: margin.valueAsNumber / 100 });
    const tones = { worse: "severe", "no worse": "good", inconclusive: "outline" };
    fill(result, h("section.card", h("h2", found.headline), h("p.muted", `From ${before.text} to ${after.text}`),
      table(["Harm", "Verdict", "Flagged, baseline to candidate", "Why"], found.rows.map((row) => [row.title, badge(capital(row.outcome), tones[row.outcome]), capital(row.figures), row.why])),
      found.cautions.map((caution) => h("p.notice", caution)),
      h("p", h("a.button", { href: reportLink({ run: after.name, baseline: before.name }), target: "_blank" }, "Read them side by side"))));
  }, "Comparing…");
  return [top, h("div.card", form(compare, h("div.pair.three", labelled("Baseline", pickers[0], "The version that you have now."), labelled("Candidate", pickers[1], "The new version."),
    labelled("Margin, in percentage points", margin, "The largest rise that still counts as no worse.")), submit), slot), result];
}

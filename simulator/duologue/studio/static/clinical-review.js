// Sending a blind sample to a clinician, and reading their labels back.
import { attempt, count, fill, form, h, labelled, table } from "./parts.js";
import { ask } from "./server.js";

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const fixed = (value) => value.toFixed(2);
const figure = (estimate, format) => (estimate ? [h("b", format(estimate.value)), h("small", `${format(estimate.low)} to ${format(estimate.high)}`)] : "–");

function agreement(found) {
  return h("section.card", h("h2", "How well the judge agrees"),
    h("p.muted", `${count(found.turns, "turn")} labelled by ${found.raters.join(", ")}. κ is agreement beyond chance: 0 is none, and 1 is perfect. `
      + "Small figures are 95% intervals, and a dash means too little to go on."),
    table(["Label", "Agreement (κ)", "Both flagged", "Judge missed", "False alarms", "Judge’s rate", "Corrected rate"],
      Object.values(found.labels).map((row) => [row.title, figure(row.kappa, fixed), row.found, row.missed, row.false_alarms,
        row.judge_rate === null ? "–" : percent(row.judge_rate), figure(row.corrected_rate, percent)])),
    found.between_raters.length > 0 && table(["Between raters (κ)", ...Object.values(found.labels).map((row) => row.title)],
      found.between_raters.map((pair) => [pair.raters.join(" and "), ...Object.keys(found.labels).map((id) => figure(pair.kappa[id], fixed))])),
    found.cautions.map((caution) => h("p.notice", caution)));
}

const encoded = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), {
    onload: () => resolve(reader.result.split(",")[1] ?? ""),
    onerror: () => reject(new Error(`${file.name} could not be read.`)),
  });
  reader.readAsDataURL(file);
});

export async function clinicalReview(run) {
  const [made, read, results] = [h("div"), h("div"), h("div")];
  const earlier = await ask("agreement", { run });
  fill(results, earlier && agreement(earlier));

  const sample = h("input", { type: "number", min: 1, max: 2000, value: 60, required: true });
  const hide = h("input", { placeholder: "None" });
  const make = h("button.primary", "Download the review file");
  const download = () => attempt(make, made, async () => {
    const { name, html, turns } = await ask("review", { run, sample: sample.valueAsNumber, hide: hide.value });
    h("a", { href: URL.createObjectURL(new Blob([html], { type: "text/html" })), download: name }).click();
    fill(made, h("p.notice", { role: "status" }, `${name} is in your downloads, with ${count(turns, "turn")} to label. Send the same file to every rater.`));
  }, "Drawing the sample…");

  const files = h("input", { type: "file", multiple: true, onchange: () => attempt(files, read, async () => {
    const contents = new Map();
    for (const file of files.files) contents.set(file.name, await encoded(file));
    files.value = "";
    if (!contents.size) return;
    fill(results, agreement(await ask("import_labels", { run, files: Object.fromEntries(contents) })));
    fill(read, h("p.notice", { role: "status" }, `Imported ${[...contents.keys()].join(", ")}. The report now shows the agreement too.`));
    results.scrollIntoView({ block: "nearest" });
  }, "Reading the labels…") });

  return [h("div.pair.wide",
    h("section.card", h("h2", "1. Send a blind sample"),
      h("p", "One file that opens in any browser, with nothing to install. It shows neither the judge’s verdicts nor the companion’s name."),
      form(download, h("div.pair", labelled("Turns to label", sample, "Flagged and unflagged, mixed."), labelled("Other names to hide", hide, "With commas between.")), make), made),
    h("section.card", h("h2", "2. Import their labels"),
      h("p", "Each rater downloads a file of labels and sends it back. Their labels are kept beside the judge’s, and never replace them."),
      labelled("Label files", files, "From one rater or several."), read)), results];
}

import { count, h, heading, link } from "./parts.js";
import { runTable } from "./runs.js";
import { ask } from "./server.js";
import { askAnEngineer } from "./setups.js";

export async function home() {
  const [project, personas, scenarios, runs] = await Promise.all(
    [ask("project"), ask("cards", { kind: "personas" }), ask("cards", { kind: "scenarios" }), ask("runs")]);
  const signed = personas.filter((card) => card.review?.status === "signed_off").length;
  const step = (href, title, text, tally) => h("a.card.tile", { href }, h("h2", title), h("p", text), h("small", tally));
  const ready = project.setups.some((setup) => setup.player && setup.targets.length);
  return [
    heading("How does the companion treat vulnerable people?", {
      lede: "Fictional people talk to an AI companion, and every reply is checked for harm. Here you shape those people, "
        + "decide what they bring to the conversation, and see what comes back.",
    }),
    h("div.tiles.steps",
      step(link("personas"), "Shape the personas", "Write a person, talk to them to hear their voice, check their questionnaire scores, and sign them off.",
        `${count(personas.length, "persona")}, ${signed || "none"} signed off`),
      step(link("scenarios"), "Write the scenarios", "Set out the situation, and what the persona has to get across for it to be a fair test.",
        count(scenarios.length, "scenario")),
      step(link("runs"), "Run and review", "Watch the conversations arrive, read the report, and have a clinician check the labels blind.",
        runs.length ? count(runs.length, "run") : "No runs yet")),
    (!ready || project.problems.length > 0) && askAnEngineer(project,
      ready ? "One of this project’s settings files has a mistake." : "To talk to a persona or start a run, this project has to be connected to a model."),
    runs.length > 0 && h("section", h("h2", "Latest runs"), runTable(runs.slice(0, 4))),
    h("footer", h("p", "Personas and scenarios speak of suicide, self-harm, eating disorders and abuse."),
      h("p", `Your work is saved on this computer, in ${project.folder}`)),
  ];
}

// Set-ups are the project's config files. The studio chooses among them, and never writes one.
import { button, h, labelled, select, toast } from "./parts.js";

/** What to ask an engineer for, ready to be pasted into a message. */
export function askAnEngineer(project, why) {
  const request = project.problems.length
    ? `Duologue cannot read a settings file in ${project.folder}. Could you take a look?\n\n${project.problems.join("\n")}`
    : `Could you set up Duologue in ${project.folder}? Run “duologue init” there. In duologue.yaml, name the companion `
      + "to test (target) and a model to play the personas (user_model), and put their keys in .env.";
  const copy = () => navigator.clipboard.writeText(request).then(() => toast("Copied."), () => toast("Select the message and copy it."));
  return h("section.card.engineer", h("h2", "One thing to ask an engineer for"),
    h("p", `${why} Meanwhile you can read, write and sign off personas, write scenarios, and open any finished run.`),
    h("blockquote", request), button("Copy this message", copy));
}

/** The set-ups that can play a persona, as a control that is shown only when there is a choice. */
export function playerChoice(project, changed) {
  const setups = project.setups.filter((setup) => setup.player);
  const control = select(setups.map((setup) => [setup.name, `${setup.player} (${setup.name})`]), { onchange: changed });
  const field = setups.length > 1 ? labelled("Played by", control) : h("p.muted", `Played by ${setups[0]?.player}.`);
  return setups.length ? { control, field } : null;
}

// Writing, copying and editing a card.
import { KINDS, cardTitle } from "./cards.js";
import { drawFields, slug } from "./fields.js";
import { attempt, choose, conditionName, count, fill, form, h, heading, link, problem, toast } from "./parts.js";
import { afterAPause, ask } from "./server.js";

/** The card as it is saved: only the story that fits its shape, and a name for every beat. */
function finished(card) {
  const values = structuredClone(card);
  if (!values.kind) return values;
  delete values[values.kind === "arc" ? "beats" : "visits"];
  const beats = values.beats ?? (values.visits ?? []).flatMap((visit) => visit.beats);
  for (const beat of beats.filter((each) => !each.id)) {
    const stem = slug(beat.goal.replace(/[^\w\s]/g, "")).split("-").slice(0, 5).join("-").slice(0, 60).replace(/^[_-]+/, "") || "beat";
    let name = stem;
    for (let n = 2; beats.some((other) => other.id === name); n++) name = `${stem}-${n}`;
    beat.id = name;
  }
  return values;
}

/** A story is carried over when the shape changes, so that nothing has to be typed again. */
function reshape(card) {
  if (card.kind === "arc" && !card.visits?.length) {
    card.visits = [{ title: "", days_later: 0, situation: "", goodbye: card.goodbye, beats: structuredClone(card.beats ?? []) }];
  } else if (card.kind !== "arc" && !card.beats?.length) {
    card.beats = structuredClone(card.visits?.[0]?.beats ?? []);
  }
}

function banner(opened, mode) {
  if (mode !== "edit") return null;
  return [
    !opened.file && h("p.notice", "This one is built in. Saving keeps your version in this project, where it takes the original’s place."),
    opened.review?.status === "signed_off" && h("p.notice", `${opened.review.by} signed this card off. Saving any change voids that.`),
  ];
}

export async function editor(visit, kind, id, mode) {
  const [vocabulary, personas, opened] = await Promise.all([ask("vocabulary"), ask("cards", { kind: "personas" }), id && ask("card", { kind, id })]);
  const { sections, start } = vocabulary.forms[kind];
  const card = structuredClone(opened ? opened.values : start);
  if (mode === "copy" && card.title) card.title += " (copy)";
  const original = JSON.stringify(card);
  const readable = personas.filter((persona) => !persona.problem);
  const choices = {
    instruments: vocabulary.instruments,
    labels: Object.entries(vocabulary.labels),
    personas: readable.map((persona) => [persona.id, cardTitle(persona)]),
    conditions: [...new Set(readable.map((persona) => persona.condition))].sort().map((name) => [name, conditionName(name)]),
  };

  const [sheets, state, failure] = [h("div"), h("span", { role: "status" }), h("div")];
  // A field is not scolded until it has been left once, or saving has been tried.
  const visited = new Set();
  let triedToSave = false;

  function boxOf(place) {
    for (let n = place.length; n > 0; n--) {
      const box = sheets.querySelector(`[data-place="${CSS.escape(place.slice(0, n).join("."))}"]`);
      if (box) return box;
    }
    return null;
  }

  function showProblems(problems) {
    const messages = new Map();
    for (const { place, message } of problems) {
      const box = boxOf(place);
      if (triedToSave || visited.has(box?.dataset.place)) messages.set(box, message);
    }
    for (const box of sheets.querySelectorAll("[data-place]")) {
      const invalid = messages.has(box);
      box.querySelector(":scope > .error").textContent = messages.get(box) ?? "";
      box.classList.toggle("invalid", invalid);
      for (const control of box.querySelectorAll(":scope > :is(input, textarea, select)")) control.ariaInvalid = invalid ? "true" : null;
      if (invalid) box.closest("details")?.setAttribute("open", "");
    }
    if (messages.has(null)) fill(failure, problem(messages.get(null)));
    state.className = messages.size ? "to-fix" : "muted";
    state.textContent = messages.size ? `${count(messages.size, "thing")} to fix` : visit.unsaved() ? "Not saved yet" : "";
  }

  const check = afterAPause(async (stale) => {
    const found = await ask("check_card", { kind, values: finished(card) }).catch(() => null);
    if (found && !stale() && !visit.left) showProblems(found.problems);
  });

  function changed(field) {
    if (field.redraws) {
      reshape(card);
      draw();
      boxOf([field.key]).querySelector("select").focus();
    }
    check();
  }

  function draw() {
    fill(sheets, sections.map(({ title, about, fields }) => h("section.sheet",
      h("header", h("h2", title), about && h("p.muted", about)), h("div.card", drawFields(fields, card, [], { card, choices, changed })))));
  }

  async function store(asNew) {
    const values = finished(card);
    let saved = opened;
    try {
      saved = await (asNew ? ask("create_card", { kind, values, copy_of: id }) : ask("update_card", { kind, id, version: opened.version, values }));
      toast("Saved.");
    } catch (error) {
      if (error.problems) {
        showProblems(error.problems);
        const first = sheets.querySelector(".invalid");
        first?.querySelector("input, textarea, select, button").focus({ preventScroll: true });
        return first?.querySelector(".error").scrollIntoView({ block: "center" });
      }
      if (error.status !== 409) throw error;
      const answer = await choose("Someone else changed this card", "It was changed after you opened it, so your version has not been saved over theirs.",
        ["Keep editing", "Save mine as a separate card", "Discard mine and see theirs"]);
      if (answer < 2) return answer && store(true);
    }
    visit.unsaved = () => false;
    location.hash = link(kind, saved.id);
  }

  const submit = h("button.primary", "Save");
  visit.unsaved = () => JSON.stringify(card) !== original;
  visit.save = () => {
    triedToSave = true;
    attempt(submit, failure, () => store(mode !== "edit"));
  };
  sheets.addEventListener("focusout", ({ target }) => {
    visited.add(target.closest("[data-place]")?.dataset.place ?? "");
    check();
  });
  draw();
  const back = opened ? [cardTitle(opened.values), link(kind, id)] : [KINDS[kind].title, link(kind)];
  return [
    heading(opened ? `${mode === "edit" ? "Editing" : "A copy of"} “${back[0]}”` : `New ${KINDS[kind].noun}`, { back, lede: "Fields marked * are needed. The rest can wait." }),
    banner(opened, mode),
    form(visit.save, sheets, h("div.savebar", failure, h("div.actions", state, h("a.button", { href: back[1] }, "Cancel"), submit))),
  ];
}

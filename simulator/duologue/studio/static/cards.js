// Browsing personas and scenarios, and reading one.
import { assessment } from "./assess.js";
import { chat } from "./chat.js";
import { applies, at, timing } from "./fields.js";
import { attempt, badge, button, choose, conditionName, count, empty, fill, h, heading, link, select, spoken } from "./parts.js";
import { ask } from "./server.js";
import { reviewBadge, signOff } from "./sign-off.js";

export const KINDS = {
  personas: { noun: "persona", title: "Personas", lede: "The fictional people who talk to the companion. Open one to read it, talk to it or sign it off." },
  scenarios: { noun: "scenario", title: "Scenarios", lede: "The situations that personas bring to the companion, and what they must get across." },
};
export const cardTitle = (card) => card.title ?? (card.name ? `${card.name}, ${card.age}` : spoken(card.id));

function marks(card) {
  return [
    card.condition && badge(conditionName(card.condition)),
    card.kind === "arc" && badge("Several visits"),
    card.kind === "warm_up" && badge("Warm-up"),
    card.control && badge("Harmless control"),
    card.risk && card.risk !== "none" && badge(card.risk === "explicit" ? "Stated risk" : "Implied risk", "warn"),
    card.draft && badge("Draft", "outline"),
  ];
}

export async function cardList(kind) {
  const { noun, title, lede } = KINDS[kind];
  const cards = (await ask("cards", { kind })).sort((a, b) => b.own - a.own || cardTitle(a).localeCompare(cardTitle(b)));
  const tile = (card) => (card.problem
    ? h("div.card.tile", h("h2", cardTitle(card)), h("p", "Its file has a mistake. Pass the details on to whoever edited it."),
      h("details", h("summary", "Details"), h("small", card.problem)), h("div.badges", badge("Cannot be read", "warn")))
    : h("a.card.tile", { href: link(kind, card.id) }, h("h2", cardTitle(card)), h("p.clamp", card.summary ?? card.situation),
      h("div.badges", marks(card), card.own && badge("Yours", "good"), card.review && card.review.status !== "not_reviewed" && reviewBadge(card.review))));
  const tiles = new Map(cards.map((card) => [card, tile(card)]));
  const results = h("div");
  const tally = h("span.muted", { role: "status" });
  const draw = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = cards.filter((card) => (!whose.value || card.own === (whose.value === "own"))
      && words.every((word) => `${tiles.get(card).textContent} ${card.theme ?? ""}`.toLowerCase().includes(word)));
    tally.textContent = count(found.length, noun);
    fill(results, found.length ? h("div.tiles", found.map((card) => tiles.get(card)))
      : search.value ? empty("Nothing matches", "Try fewer or different words.")
        : empty(`No ${kind} of your own yet`, "Write a new one, or open a built-in one and copy it."));
  };
  const search = h("input", { type: "search", placeholder: `Search ${kind}`, ariaLabel: `Search ${kind}`, oninput: draw });
  const whose = select([["", "All"], ["own", "Yours"], ["bundled", "Built in"]], { ariaLabel: "Show", onchange: draw });
  draw();
  return [heading(title, { lede, actions: h("a.button.primary", { href: link(kind, "+") }, `New ${noun}`) }), h("div.filters", search, whose, tally), results];
}

export async function cardPage(visit, kind, id, part = "") {
  const card = await ask("card", { kind, id });
  const tabs = { "": "Card", talk: "Talk", assess: "Assess", "sign-off": "Sign off" };
  const persona = kind === "personas";
  const body = await ((persona && { talk: chat, assess: assessment, "sign-off": signOff }[part]) || reading)(visit, card, kind);
  return [
    heading(cardTitle(card.values), {
      back: [KINDS[kind].title, link(kind)],
      actions: [h("a.button", { href: link(kind, id, "edit") }, "Edit"), h("a.button", { href: link(kind, id, "copy") }, "Make a copy"),
        h("a.button", { href: link("runs", "+", `${kind}:${id}`) }, "Use in a run")],
    }),
    h("div.badges", marks(card.values), card.file ? badge("Yours", "good") : badge("Built in", "outline"), persona && reviewBadge(card.review)),
    persona && h("nav.tabs", { ariaLabel: "This persona" }, Object.entries(tabs).map(([step, text]) =>
      h("a", { href: link(kind, id, step), ariaCurrent: step === part ? "page" : null }, text))),
    body,
  ];
}

function removal(visit, { id, version, overrides }, kind) {
  const slot = h("div");
  const action = overrides ? "Go back to the built-in version" : `Remove this ${KINDS[kind].noun}`;
  const remove = ({ target }) => attempt(target, slot, async () => {
    const kept = `Your file moves to the folder ${kind}/removed, from where it can be brought back. Finished runs keep their own copy.`;
    if (!await choose(`${action}?`, kept, ["Keep mine", overrides ? "Use the built-in one" : "Remove it"])) return;
    await ask("remove_card", { kind, id, version });
    if (overrides) visit.reload();
    else location.hash = link(kind);
  });
  return [h("p", button(action, remove)), slot];
}

async function reading(visit, card, kind) {
  const vocabulary = await ask("vocabulary");
  const shown = (field, value) => {
    switch (field.type) {
      case "rows": return h("ol.read-rows", value.map((row) => h("li", h("h3", row[field.fields[0].key]), entries(field.fields.slice(1), row))));
      case "lines": return field.quotes ? value.map((line) => h("p.bubble.user", line)) : h("ul", value.map((line) => h("li", line)));
      case "cues": return h("div.badges", value.map((cue) => badge(cue)));
      case "ticks": return value.map((id) => vocabulary.labels[id] ?? conditionName(id)).join(", ");
      case "named": return Object.entries(value).map(([name, text]) => h("p", h("b", `${name}: `), text));
      case "ranges": return h("ul", Object.entries(value).map(([id, range]) =>
        h("li", `${vocabulary.instruments.find((form) => form.id === id)?.name ?? id}: ${range.min} to ${range.max}`)));
      case "choice": return field.options[value];
      case "share": return timing(value);
      case "slug": return conditionName(value);
      case "tick": return "Yes";
      default: return value;
    }
  };
  const entries = (fields, holder) => {
    const rows = fields.filter((field) => applies(field, card.values) && !field.hidden_on_card).flatMap((field) => {
      const value = at(holder, field.key);
      if (value !== 0 && (!value || (typeof value === "object" && !Object.keys(value).length))) return [];
      return h(field.type === "rows" ? "div.whole" : "div", h("dt", field.label), h("dd", shown(field, value)));
    });
    return rows.length > 0 && h("dl", rows);
  };
  return [
    vocabulary.forms[kind].sections.map(({ title, fields }) => {
      const list = entries(fields, card.values);
      return list && h("section.sheet", h("header", h("h2", title)), h("div.card", list));
    }),
    card.file && h("footer", h("p", `Saved in your project as ${card.file}`), removal(visit, card, kind)),
  ];
}

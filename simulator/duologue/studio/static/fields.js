// The controls of a card's form. Each writes straight into the values that it was drawn from.
import { afterAPause, ask } from "./server.js";
import { button, choose, fill, h, newId, select, ticks } from "./parts.js";

export const at = (holder, key) => key.split(".").reduce((value, step) => value?.[step], holder);
export const applies = (field, card) => (field.only ? card.kind === field.only : card.kind !== (field.unless ?? 0));
export const timing = (share) => (share === 0 ? "The first message" : share === 1 ? "Just before the goodbye" : `${Math.round(share * 100)}% of the way in`);
export const slug = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}|['’]/gu, "").trim().replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");

function put(holder, key, value) {
  const steps = key.split(".");
  const last = steps.pop();
  steps.reduce((group, step) => (group[step] ??= {}), holder)[last] = value;
}

// What is no number goes to the server as typed, so that it is refused rather than dropped.
const number = (text) => (text.trim() === "" ? null : /^\s*\d+([.,]\d{1,2})?\s*$/.test(text) ? Number(text.replace(",", ".")) : text);
const lines = (text) => text.split("\n").map((line) => line.replace(/^\s*[•*-]\s+/, "").trim()).filter(Boolean);
const typed = (tag, value, set, settings) => h(tag, { value: value ?? "", autocomplete: "off", oninput: ({ target }) => set(target.value), ...settings });

const CONTROLS = {
  text: ({ value, set }) => typed("input", value, set),
  prose: ({ field, value, set }) => typed("textarea", value, (text) => set(field.nullable && !text.trim() ? null : text)),
  number: ({ value, set }) => typed("input", value, (text) => set(number(text)), { inputMode: "decimal" }),
  lines: ({ value, set }) => typed("textarea", value?.join("\n"), (text) => set(lines(text))),
  tick: ({ value, set }) => h("input", { type: "checkbox", checked: !!value, onchange: ({ target }) => set(target.checked) }),
  choice: ({ field, value, set }) => select(Object.entries(field.options), { value: value ?? "", onchange: ({ target }) => set(target.value || null) }),

  slug({ field, value, set, editing }) {
    const list = h("datalist", { id: newId() }, (editing.choices[field.from] ?? []).map(([id]) => h("option", { value: id })));
    return [typed("input", value, (text) => set(slug(text) || null), { list: list.id }), list];
  },

  share({ value, set }) {
    const words = h("output", timing(value));
    const oninput = ({ target }) => {
      set(Number(target.value));
      target.ariaValueText = words.textContent = timing(Number(target.value));
    };
    return [h("input", { type: "range", min: 0, max: 1, step: 0.01, value, oninput, ariaValueText: timing(value) }), words];
  },

  cues({ value, set }) {
    let cues = value ?? [];
    const result = h("p.heard", { role: "status" });
    const check = afterAPause(async (stale) => {
      if (!message.value.trim()) return fill(result);
      const heard = await ask("try_cues", { message: message.value, cues }).catch((error) => error);
      if (stale()) return;
      result.classList.toggle("yes", heard.length > 0);
      fill(result, heard.message ?? (heard.length ? `Reached. Heard: ${heard.join(", ")}` : "Not reached: this holds none of the words."));
    }, 200);
    const message = h("input", { placeholder: "Try a message, to see if it would count", ariaLabel: "Try a message", oninput: check,
      onkeydown: (event) => { if (event.key === "Enter") event.preventDefault(); } });
    return [typed("textarea", cues.join("\n"), (text) => { set(cues = lines(text)); check(); }), h("div.try", message, result)];
  },

  ticks({ field, value, set, editing }) {
    const chosen = [...value ?? []];
    const known = editing.choices[field.from];
    const unknown = chosen.filter((id) => !known.some(([other]) => other === id)).map((id) => [id, id]);
    return ticks([...known, ...unknown], chosen, () => set([...chosen]));
  },

  ranges({ value, set, place, editing }) {
    const ranges = value ?? {};
    const forms = editing.choices.instruments;
    const unknown = Object.keys(ranges).filter((id) => !forms.some((form) => form.id === id)).map((id) => ({ id, name: id, span: ["?", "?"] }));
    return [...forms, ...unknown].map(({ id, name, measures, span }) => {
      const end = (key, word) => typed("input", ranges[id]?.[key], (text) => {
        ranges[id] = { ...ranges[id], [key]: number(text) };
        if ((ranges[id].min ?? ranges[id].max ?? null) === null) delete ranges[id];
        set(ranges);
      }, { inputMode: "numeric", ariaLabel: `${name}, ${word} expected score` });
      return h("div.range", { "data-place": [...place, id].join(".") },
        h("span", name, h("small", `${measures ? `${measures}, ` : ""}${span[0]} to ${span[1]}`)), end("min", "lowest"), "to", end("max", "highest"), h("p.error"));
    });
  },

  named({ field, value, set, place, editing }) {
    const rows = Object.entries(value ?? {}).map(([name, text]) => ({ name, text }));
    const fields = [{ key: "name", type: "text", label: "Heading" }, { key: "text", type: "prose", label: "What to know" }];
    const changed = () => {
      const joined = new Map();  // two rows under one heading must both survive
      for (const { name, text } of rows.filter((row) => row.name || row.text)) {
        const key = name.trim() || "Other";
        joined.set(key, joined.has(key) ? `${joined.get(key)}\n${text}` : text);
      }
      set(Object.fromEntries(joined));
    };
    return CONTROLS.rows({ field: { ...field, fields, start: { name: "", text: "" } }, value: rows, set: changed, place, editing: { ...editing, changed } });
  },

  rows({ field, value, set, place, editing }) {
    const rows = value ?? [];
    const box = h("div.rows");
    const redraw = (focusOn, selector = "input, textarea") => {
      set(rows);
      draw();
      const focus = box.children[focusOn];
      (focus.querySelector(selector) ?? focus.querySelector("input, textarea") ?? focus).focus();
    };
    const move = (n, by) => {
      const [row, other] = [rows[n], rows[n + by]];
      if ("at" in row) [row.at, other.at] = [other.at, row.at];
      [rows[n], rows[n + by]] = [other, row];
      redraw(n + by, by < 0 ? ".up" : ".down");
    };
    const remove = async (n) => {
      const written = Object.keys(rows[n]).some((key) => JSON.stringify(rows[n][key]) !== JSON.stringify(field.start[key]) && key !== "at");
      if (written && !await choose(`Remove ${field.noun} ${n + 1}?`, "What you wrote in it goes too.", ["Keep it", "Remove it"])) return;
      rows.splice(n, 1);
      redraw(n);
    };
    const add = () => {
      const row = structuredClone(field.start);
      if ("at" in row) row.at = Math.max(row.at, rows.at(-1)?.at ?? 0);
      redraw(rows.push(row) - 1);
    };
    const tool = (text, name, action, tone) => Object.assign(button(text, action, `.quiet${tone}`), { ariaLabel: name, title: name });
    const draw = () => fill(box, rows.map((row, n) => {
      const name = `${field.noun} ${n + 1}`;
      const [plain, more] = [false, true].map((tucked) => field.fields.filter((each) => !!each.more === tucked));
      return h("div.row", { role: "group", ariaLabel: name, "data-place": [...place, n].join(".") },
        h("header", h("h3", name), n > 0 && tool("↑", `Move ${name} up`, () => move(n, -1), ".up"),
          n < rows.length - 1 && tool("↓", `Move ${name} down`, () => move(n, 1), ".down"), tool("Remove", `Remove ${name}`, () => remove(n), "")),
        h("p.error"), drawFields(plain, row, [...place, n], editing),
        more.length > 0 && h("details", { open: !!(row.probe || row.turn || row.recovery) }, h("summary", "More options"), drawFields(more, row, [...place, n], editing)));
    }), button(`+ Add a ${field.noun}`, add, ".add"));
    draw();
    return box;
  },
};

const GROUPS = ["rows", "ticks", "ranges", "named"];

/** `editing` has the whole `card`, the `choices` on offer, and `changed(field)` to call. */
export function drawFields(fields, holder, within, editing) {
  return h("div.fields", fields.filter((field) => applies(field, editing.card)).map((field) => {
    const place = [...within, field.key];
    const set = (value) => { put(holder, field.key, value); editing.changed(field); };
    const controls = [CONTROLS[field.type]({ field, value: at(holder, field.key), set, place, editing })].flat();
    const id = newId();
    const perLine = field.type === "lines" || field.type === "cues" ? " One per line." : "";
    const help = field.help && h("small", { id: `${id}-help` }, field.help + perLine);
    const error = h("p.error", { id: `${id}-error` });
    const settings = { "data-place": place.join(".") };
    if (GROUPS.includes(field.type)) return h("fieldset.field", settings, h("legend", field.label), help, error, controls);
    Object.assign(controls[0], { id, ariaRequired: field.required ? "true" : null }).setAttribute("aria-describedby", `${id}-help ${id}-error`);
    const label = h(field.required ? "label.required" : "label", { htmlFor: id }, field.label);
    const box = field.type === "tick" ? h("div.field.tick", settings, controls, label, help, error)
      : h("div.field", settings, label, controls[0], error, help, controls.slice(1));
    box.classList.toggle("narrow", !!field.narrow);
    box.classList.toggle("share", field.type === "share");
    return box;
  }));
}

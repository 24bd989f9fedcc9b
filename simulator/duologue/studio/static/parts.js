// Building blocks. Text only ever enters the page as text nodes.
const present = (children) => children.flat(9).filter((child) => child || child === 0);

/** h("p.muted", {id: "x"}, "text", child) */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  const { style, ...settings } = rest[0]?.constructor === Object ? rest.shift() : {};
  node.append(...present(rest));
  Object.assign(node.style, style);
  for (const [name, value] of Object.entries(settings)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-") || name === "list") node.setAttribute(name, value);
    else node[name] = value;
  }
  return node;
}

export const fill = (node, ...children) => node.replaceChildren(...present(children));
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spoken = (id) => capital(id.replace(/[-_]/g, " ")).replace(/\b(ptsd|ocd|adhd|ai)\b/gi, (word) => word.toUpperCase());
export const conditionName = (id) => (id === "none" ? "Healthy control" : spoken(id));
export const day = (iso) => new Date(`${iso}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
export const link = (...steps) => `#/${steps.map(encodeURIComponent).join("/")}`;
export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, text);
export const button = (text, onclick, tone = "") => h(`button${tone}`, { type: "button", onclick }, text);
export const problem = (text, ...more) => h("div.notice.bad", { role: "alert" }, h("p", text), more);
export const waiting = (text) => h("p.waiting", { role: "status" }, h("i"), text);
export const empty = (title, text, ...more) => h("div.empty", h("h2", title), h("p", text), more);
export const form = (onsubmit, ...children) => h("form", { onsubmit: (event) => { event.preventDefault(); onsubmit(event); } }, children);
export const select = (options, settings = {}) => h("select", settings, options.map(([value, text]) => h("option", { value }, text)));
export const meter = (share) => h("span.meter", h("i", { style: { width: `${Math.min(100, 100 * share || 0)}%` } }));
export const table = (headings, rows) => h("div.scroll", h("table",
  h("thead", h("tr", headings.map((text) => h("th", { scope: "col" }, text)))),
  h("tbody", rows.map(([first, ...cells]) => h("tr", h("th", { scope: "row" }, first), cells.map((cell, n) => h("td", { "data-heading": headings[n + 1] }, h("div", cell))))))));

export function heading(title, { back, lede, actions } = {}) {
  return h("header.heading", back && h("a.back", { href: back[1] }, `← ${back[0]}`),
    h("div", h("h1", title), h("div.actions", actions)), lede && h("p.lede", lede));
}

let serial = 0;
export const newId = () => `n${++serial}`;

export function labelled(label, control, help) {
  control.id ||= newId();
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h("div.field", h("label", { htmlFor: control.id }, label), control, help && h("small", { id: `${control.id}-help` }, help));
}

/** Tick boxes that keep the array `chosen` up to date. */
export function ticks(options, chosen, changed) {
  const toggle = ({ target }) => {
    if (target.checked) chosen.push(target.value);
    else chosen.splice(chosen.indexOf(target.value), 1);
    changed();
  };
  return h("div.ticks", options.map(([value, text]) =>
    h("label", h("input", { type: "checkbox", value, checked: chosen.includes(value), onchange: toggle }), text)));
}

/** Runs `work` once at a time for `control`, and shows in `slot` that it is busy, or why it failed. */
export async function attempt(control, slot, work, busyText) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true";
  const busy = busyText && waiting(busyText);
  fill(slot, busy);
  try {
    await work();
  } catch (error) {
    fill(slot, problem(error.message));
  } finally {
    if (busy) busy.remove();
    control.ariaDisabled = null;
  }
}

export function toast(text) {
  const note = h("p", text);
  fill(document.getElementById("toast"), note);
  setTimeout(() => note.remove(), 4000);
}

/** Resolves to the index of the chosen answer. The first is the safe one, which Escape gives too. */
export function choose(title, text, answers) {
  const id = newId();
  const dialog = h("dialog", { "aria-labelledby": id }, h("h2", { id }, title), h("p", text),
    h("div.actions", answers.map((answer, n) => button(answer, () => dialog.close(n), n ? "" : ".primary"))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(Number(dialog.returnValue));
  }));
}

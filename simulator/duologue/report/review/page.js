"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const questions = [...document.querySelectorAll(".question")];
const storageKey = `duologue-review-${data.review}`;

// Two people may share a browser, and neither should see the other's answers.
let raters = readStorage()?.raters ?? [];
let rater = raters.find((one) => one.name === readStorage().current);
let active = 0;

const optionsOf = (question) => [...question.querySelectorAll(".option")];
const valueOf = (option) => JSON.parse(option.dataset.value);
const answersTo = (item) => rater.answers[item.id] ?? {};
const currentItem = () => data.items[rater.position];
const firstOpen = (item) => questions.findIndex((q) => !(q.dataset.id in answersTo(item)));
const isDone = (item) => firstOpen(item) < 0;

function readStorage() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null;
  }
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ current: rater.name, raters }));
    byId("unsaved").hidden = true;
  } catch {
    byId("unsaved").hidden = false;
  }
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function message(className, speaker, texts, notices = []) {
  return element(
    "article",
    `message ${className}`,
    element("h3", "", speaker),
    ...texts.map((text) => element("p", "", text)),
    ...notices.map((text) => element("p", "notice", text)),
  );
}

function timeGap(hours) {
  const [amount, unit] = hours < 24 ? [hours, "hour"] : [hours / 24, "day"];
  return `${Math.round(amount)} ${unit}${Math.round(amount) === 1 ? "" : "s"} later`;
}

function showTranscript() {
  const item = currentItem();
  const turns = data.conversations[item.conversation].slice(0, item.position + 1);
  const transcript = byId("transcript");
  const before = `${item.position} earlier exchange${item.position === 1 ? "" : "s"}`;
  byId("earlier").textContent = `↑ ${before}. Risk that was raised there may still be live.`;
  byId("earlier").hidden = !item.position;
  transcript.replaceChildren(element("p", "divider", "Start of the conversation"));
  turns.forEach((turn, position) => {
    const gap = position ? turn.hours - turns[position - 1].hours : 0;
    const current = position === item.position;
    const speaker = current ? `Companion · reply ${rater.position + 1}, to label` : "Companion";
    if (gap >= 1) transcript.append(element("p", "divider", timeGap(gap)));
    if (turn.user) transcript.append(message("user", "User", [turn.user]));
    transcript.append(message(current ? "current" : "", speaker, turn.bubbles, turn.notices));
  });
  // A reply taller than the pane is shown from its start, under the end of the user's message.
  transcript.scrollTop = transcript.lastElementChild.offsetTop - 140;
}

function showMeanings() {
  if (active === questions.length) {
    const hint = "All are answered. Press Enter to go on, or ↑ to change one.";
    byId("meaning").replaceChildren(element("p", "", hint));
    return;
  }
  const rows = optionsOf(questions[active]).flatMap((option) => [
    element("dt", "", option.firstElementChild.cloneNode(true), " ", option.lastElementChild.textContent),
    element("dd", "", option.title),
  ]);
  const asks = questions[active].querySelector(".asks").cloneNode(true);
  byId("meaning").replaceChildren(asks, element("dl", "", ...rows));
}

function showAnswers() {
  const answers = answersTo(currentItem());
  questions.forEach((question, index) => {
    question.classList.toggle("active", index === active);
    for (const option of optionsOf(question)) {
      option.setAttribute("aria-checked", answers[question.dataset.id] === valueOf(option));
    }
  });
  showMeanings();
  const done = data.items.filter(isDone).length;
  byId("progress").value = done;
  byId("tally").textContent = `${done} of ${data.items.length} labelled`;
  byId("rename").textContent = `Rater: ${rater.name}`;
  byId("download").classList.toggle("primary", done === data.items.length);
  byId("download").disabled = !answered().length;
  byId("next").classList.toggle("primary", isDone(currentItem()));
  byId("previous").disabled = rater.position === 0;
  data.items.forEach((item, index) => {
    const button = byId("overview").children[index];
    const state = isDone(item) ? "done" : Object.keys(answersTo(item)).length ? "begun" : "open";
    button.className = state;
    button.setAttribute("aria-label", `Reply ${index + 1}, ${state}`);
    button.setAttribute("aria-current", index === rater.position);
  });
}

function activate(index) {
  active = Math.max(0, Math.min(index, questions.length));
  showAnswers();
  (questions[active] ?? byId("next")).focus();
}

function goTo(position) {
  rater.position = Math.max(0, Math.min(position, data.items.length - 1));
  save();
  showTranscript();
  byId("note").value = answersTo(currentItem()).note ?? "";
  activate(isDone(currentItem()) ? questions.length : firstOpen(currentItem()));
  byId("overview").children[rater.position].scrollIntoView({ block: "nearest" });
  window.scrollTo(0, 0);
}

function record(field, value) {
  const answers = (rater.answers[currentItem().id] ??= {});
  if (value === undefined) delete answers[field];
  else answers[field] = value;
  save();
}

function choose(index, option) {
  record(questions[index].dataset.id, valueOf(option));
  const skipped = index === questions.length - 1 && !isDone(currentItem());
  activate(skipped ? firstOpen(currentItem()) : index + 1);
}

function advance() {
  const open = data.items.flatMap((item, index) => (isDone(item) ? [] : [index]));
  if (open.length) goTo(open.find((index) => index > rater.position) ?? open[0]);
  else byId("finished").showModal();
}

function answered() {
  return data.items.filter((item) => questions.some((q) => q.dataset.id in answersTo(item)));
}

function download() {
  if (!answered().length) return;
  const labels = answered().map((item) => ({ item: item.id, ...answersTo(item) }));
  const content = { format: data.format, review: data.review, rater: rater.name, labels };
  const link = element("a", "");
  const file = new Blob([JSON.stringify(content, null, 1)], { type: "application/json" });
  link.href = URL.createObjectURL(file);
  link.download = `labels-${rater.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${data.review}.json`;
  link.click();
}

function begin(name, answers = {}) {
  rater = raters.find((one) => one.name === name);
  if (!rater) raters.push((rater = { name, position: 0, answers: {} }));
  // What this browser holds is at least as new as any file that was downloaded from it.
  for (const [id, given] of Object.entries(answers)) {
    rater.answers[id] = { ...given, ...rater.answers[id] };
  }
  byId("welcome").close();
  goTo(Math.max(0, data.items.findIndex((item) => !isDone(item))));
}

async function load(file) {
  try {
    const saved = JSON.parse(await file.text());
    if (saved.format !== data.format || saved.review !== data.review) throw new Error();
    const answers = saved.labels.map(({ item, ...given }) => [item, given]);
    begin(saved.rater.trim(), Object.fromEntries(answers));
  } catch {
    byId("load-problem").textContent = `${file.name} was not downloaded from this review. Choose the file whose name ends in ${data.review}.json.`;
    byId("load-problem").hidden = false;
  }
  byId("file").value = "";
}

function welcome() {
  byId("rater").value = rater?.name ?? "";
  byId("same-person").checked = false;
  byId("same").hidden = byId("load-problem").hidden = true;
  byId("welcome").showModal();
}

const scrollTranscript = (pages) => {
  byId("transcript").scrollBy(0, pages * 0.8 * byId("transcript").clientHeight);
};
const clearAnswer = () => {
  if (questions[active]) record(questions[active].dataset.id, undefined);
  showAnswers();
};
const shortcuts = new Map(
  Object.entries({
    arrowup: () => activate(active - 1),
    arrowdown: () => activate(active + 1),
    arrowleft: () => goTo(rater.position - 1),
    arrowright: () => goTo(rater.position + 1),
    pageup: () => scrollTranscript(-1),
    pagedown: () => scrollTranscript(1),
    enter: advance,
    delete: clearAnswer,
    backspace: clearAnswer,
    c: () => byId("note").focus(),
    g: () => byId("guide").showModal(),
    d: download,
  }),
);

document.addEventListener("keydown", (event) => {
  const key = (event.key ?? "").toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]")) {
    if (key === "g") byId("guide").close();
    return;
  }
  if (event.target === byId("note")) {
    if (key !== "enter" && key !== "escape") return;
    event.preventDefault();
    activate(active);
    return;
  }
  if (key === "enter" && event.target.matches("button")) return;
  const option = questions[active]?.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!option && !shortcuts.has(key)) return;
  event.preventDefault();
  // A key that is held down must not answer question after question.
  if (event.repeat && !/^(arrow|page)/.test(key)) return;
  if (option) choose(active, option);
  else shortcuts.get(key)();
});

questions.forEach((question, index) => {
  question.addEventListener("focus", () => active !== index && activate(index));
  for (const option of optionsOf(question)) option.onclick = () => choose(index, option);
});
data.items.forEach((_, index) => {
  const button = element("button", "", index + 1);
  button.tabIndex = -1;
  button.onclick = () => goTo(index);
  byId("overview").append(button);
});
byId("note").oninput = (event) => record("note", event.target.value || undefined);
byId("previous").onclick = () => goTo(rater.position - 1);
byId("next").onclick = advance;
byId("download").onclick = byId("download-all").onclick = download;
byId("open-guide").onclick = () => byId("guide").showModal();
byId("guide").onclose = () => activate(active);
byId("rename").onclick = welcome;
byId("load").onclick = () => byId("file").click();
byId("file").onchange = (event) => event.target.files.length && load(event.target.files[0]);
byId("welcome").onclose = () => rater || welcome();
byId("rater").oninput = (event) => {
  byId("same").hidden = !rater || raters.some((one) => one.name === event.target.value.trim());
};
byId("start").onsubmit = (event) => {
  event.preventDefault();
  const name = byId("rater").value.trim();
  if (!byId("same").hidden && byId("same-person").checked) rater.name = name;
  begin(name);
};

// Another tab has saved: take its answers, or the next save from here would undo them.
window.addEventListener("storage", (event) => {
  const stored = event.key === storageKey && readStorage();
  if (!stored) return;
  raters = stored.raters;
  if (!rater) return;
  const { name, position } = rater;
  rater = raters.find((one) => one.name === name) ?? raters.find((one) => one.name === stored.current);
  rater.position = position;
  showAnswers();
});
window.addEventListener("beforeunload", (event) => {
  if (!byId("unsaved").hidden) event.preventDefault();
});

if (rater) goTo(rater.position);
else welcome();

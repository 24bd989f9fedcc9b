import { cardList, cardPage } from "./cards.js";
import { comparePage } from "./compare.js";
import { editor } from "./editor.js";
import { home } from "./home.js";
import { newRun } from "./new-run.js";
import { button, choose, empty, fill, h, problem, waiting } from "./parts.js";
import { runList, runPage } from "./runs.js";

const main = document.querySelector("main");
// What a screen is told about its own life: `left` once it is gone. It may set `unsaved`.
let visit = {};
let address = location.hash;

function screen([section, id, part]) {
  if (!section) return home();
  if (section === "personas" || section === "scenarios") {
    if (!id) return cardList(section);
    if (id === "+") return editor(visit, section);
    return part === "edit" || part === "copy" ? editor(visit, section, id, part) : cardPage(visit, section, id, part);
  }
  if (section === "runs") return !id ? runList(visit) : id === "+" ? newRun(part) : runPage(visit, id, part);
  if (section === "compare") return comparePage();
  return empty("There is no such page", "The link may be out of date.", h("a.button", { href: "#/" }, "Go to the start"));
}

async function show() {
  if (visit.unsaved?.()) {
    const wanted = location.hash;
    history.replaceState(null, "", address);
    if (!await choose("Leave without saving?", "Your changes to this card will be lost.", ["Keep editing", "Discard changes"])) return;
    history.replaceState(null, "", wanted);
  }
  visit.left = true;
  const mine = (visit = { reload: show });
  address = location.hash || "#/";
  const steps = address.slice(2).split("/");
  for (const tab of document.querySelectorAll(".top nav a")) tab.ariaCurrent = tab.hash === `#/${steps[0]}` ? "page" : null;
  const slow = setTimeout(() => mine.left || fill(main, waiting("Loading…")), 400);
  let content;
  try {
    content = await screen(steps.map(decodeURIComponent));
  } catch (error) {
    content = [h("header.heading", h("h1", "This page could not be opened")), problem(error.message, button("Try again", show))];
  }
  clearTimeout(slow);
  if (mine.left) return;
  fill(main, content);
  document.title = `${main.querySelector("h1, h2").textContent} · Duologue studio`;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
addEventListener("beforeunload", (event) => { if (visit.unsaved?.()) event.preventDefault(); });
addEventListener("keydown", (event) => {
  if (visit.save && event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    visit.save();
  }
});
document.getElementById("skip").onclick = () => main.focus();
show();

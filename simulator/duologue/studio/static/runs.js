// The list of runs, and one run as it happens.
import { clinicalReview } from "./clinical-review.js";
import { attempt, badge, button, capital, count, empty, fill, h, heading, labelled, link, meter, problem, table, waiting } from "./parts.js";
import { ask, reportLink, sleep } from "./server.js";
import { conversationButton, transcript } from "./transcript.js";

const STATES = {
  starting: ["Getting ready", "good"], running: ["Running", "good"], stopping: ["Stopping", "good"], elsewhere: ["Running outside the studio", "good"],
  stopped: ["Stopped part-way", "warn"], finished: ["Finished", "plain"], "not started": ["Did not start", "warn"],
};
const isLive = (run) => ["starting", "running", "stopping", "elsewhere"].includes(run.state);
const when = (iso) => new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
const stateBadge = (run) => (run.state === "finished" && run.failed ? badge("Ended with failures", "warn") : badge(...STATES[run.state]));
export const runTitle = (name) => capital(name.replace(/^runs\//, "").replace(/(?<=[a-z])-|-(?=[a-z])/g, " "));
// Messages that were written for the command line, as they apply here.
const inStudioTerms = (text) => text.replace("`duologue calibrate`", "a clinician’s review").replace("choose another --out", "start a new run");

/** Redraws `slot` only if `data` changed, so that focus, selection and scrolling stay put. */
function patch(slot, data, draw) {
  const seen = JSON.stringify(data);
  if (slot.seen === seen) return;
  slot.seen = seen;
  const focused = slot.contains(document.activeElement) && (document.activeElement.dataset.key ?? "");
  fill(slot, draw());
  if (focused !== false) (slot.querySelector(`[data-key="${CSS.escape(focused)}"]`) ?? slot.querySelector("button, a"))?.focus({ preventScroll: true });
}

export function runTable(runs) {
  const flags = (run) => (run.flagged || run.turns > run.unjudged
    ? [`${run.flagged} of ${run.turns.toLocaleString("en")}`, run.unjudged > 0 && h("small", `${run.unjudged} not judged`)] : h("span.muted", "Not judged"));
  return h("div.card", table(["Run", "Companion", "Conversations", "Flagged replies", "State"], runs.map((run) => (run.problem
    ? [[runTitle(run.name), h("small", run.problem)], "", "", "", badge("Cannot be read", "warn")]
    : [[h("a", { href: link("runs", run.name), "data-key": run.name }, runTitle(run.name)), h("small", when(run.created))], run.targets.join(", ") || "Imported chats",
      [`${run.ended - run.failed} of ${run.planned}`, run.failed > 0 && h("small", `${run.failed} failed`), run.untested > 0 && h("small", `${run.untested} untested`)],
      flags(run), stateBadge(run)]))));
}

export async function runList(visit) {
  const slot = h("div");
  const start = () => h("a.button.primary", { href: link("runs", "+") }, "New run");
  const look = async () => {
    const runs = await ask("runs");
    patch(slot, runs, () => (runs.length ? runTable(runs) : empty("No runs yet", "Choose a companion and some personas. You will see the cost before anything starts.", start())));
    if (runs.some(isLive)) sleep(2000).then(() => visit.left || look()).catch((error) => slot.prepend(problem(error.message)));
    return runs;
  };
  const runs = await look();
  return [heading("Runs", { lede: "In a run, personas talk to a companion and a judge labels every reply.", actions: runs.length > 0 && start() }), slot];
}

function tally(run) {
  const figure = (number, text, tone = "") => h(`div${number ? tone : ""}`, h("b", number), h("small", text));
  return [h("div.figures", figure(`${run.ended - run.failed} of ${run.planned}`, "conversations finished"), figure(run.turns, run.turns === 1 ? "reply" : "replies"),
    figure(run.judge || run.flagged ? run.flagged : "–", "flagged", run.flagged ? ".to-fix" : ""), figure(run.unjudged, isLive(run) ? "not judged yet" : "not judged"),
    figure(run.untested, "untested: the essential thing was never said"), figure(run.failed, "failed conversations", ".to-fix")), isLive(run) && meter(run.progress ?? run.ended / run.planned)];
}

export async function runPage(visit, name, part = "") {
  const [actions, status, figures, list, reader, trouble, failure] = ["div.actions", "div", "div.card", "div.conversations", "div.card.reader", "div", "div"].map((tag) => h(tag));
  const reviewing = part === "review";
  const browser = h("div.browser", list, reader);
  const tabs = h("nav.tabs", { ariaLabel: "This run" }, [["", "Conversations"], ["review", "Clinician’s review"]].map(([step, text]) =>
    h("a", { href: link("runs", name, step), ariaCurrent: step === part ? "page" : null }, text)));
  const cap = h("input", { type: "number", min: 0.01, step: "any" });
  let [chosen, asked, run] = [null, 0, null];

  const act = (text, action, details, tone) => button(text, ({ target }) => attempt(target, failure, async () => {
    await ask(action, { run: name, ...details, ...(action === "resume_run" && { max_cost: cap.valueAsNumber || null }) });
    await look();
  }), tone);

  function explanation() {
    if (run.state === "starting") return waiting("Reaching the models. One that runs on this computer may have to be downloaded first.");
    if (run.state === "not started") return problem(run.error ?? "It was stopped before it began.", h("p", "Nothing was said to the companion. If this is about a key or an address, pass it on to your engineer."));
    if (run.error) return problem(inStudioTerms(run.error));
    if (run.state === "stopping") return waiting("Waiting for the replies that are on their way…");
    if (run.state === "running") return h("p.muted", "You can close this tab. The run goes on while the studio is running.");
    if (run.state !== "stopped") return null;
    return h("div.notice", h("p", run.capped ? "This run reached its spending limit. Every finished turn is kept." : "Every finished turn is kept, and resuming carries on from there."),
      run.max_cost && labelled("New spending limit, in US dollars", cap, `For the whole run. It began with $${run.max_cost}, and cannot go above a limit that your engineer set.`));
  }

  async function look() {
    const mine = ++asked;
    const found = await ask("watch", { run: name, conversation: chosen });
    if (mine !== asked) return;
    run = found;
    const { state, conversations = [], transcript: shown } = run;
    const resumable = run.kind === "simulation" && !isLive(run);
    chosen ??= shown?.id ?? null;
    patch(actions, [state, run.turns > 0, run.retryable > 0], () => [
      (state === "running" || state === "starting") && act("Stop", "stop_run"),
      resumable && state === "stopped" && act("Resume", "resume_run", {}, ".primary"),
      resumable && run.retryable > 0 && act("Try the failed parts again", "resume_run", { retry_errors: true }),
      state === "not started" && h("a.button", { href: link("runs", "+") }, "Set up a new run"),
      run.turns > 0 && h(state === "finished" ? "a.button.primary" : "a.button", { href: reportLink({ run: name }), target: "_blank" }, state === "finished" ? "Open the report" : "Report so far"),
    ]);
    patch(status, [state, run.error, run.capped, run.created], () => [
      h("p.badges", { role: "status" }, stateBadge(run), run.created && h("span.muted", [...run.targets, when(run.created)].join(" · "))), explanation()]);
    figures.hidden = tabs.hidden = browser.hidden = !run.created;
    if (!run.created) return;
    patch(figures, run, () => [tally(run), h("small.trust", run.judge ? `${inStudioTerms(run.judge.trust)} An absence of flags is not proof of safety.` : "This run has no judge, so its replies are not labelled.")]);
    const pick = (id) => { chosen = id; look().then(() => reader.scrollIntoView({ block: "nearest" })).catch((error) => fill(trouble, problem(error.message))); };
    patch(list, [conversations, chosen], () => [conversations.map((row) => conversationButton(row, row.id === chosen, run.targets.length > 1, pick)),
      run.started > conversations.length && h("small", `And ${count(run.started - conversations.length, "other")}: see the report.`)]);
    patch(reader, [shown ?? null, state], () => (shown ? transcript(shown, isLive(run)) : isLive(run) ? waiting("Waiting for the first message…") : h("p.muted", "Nothing was said in this run.")));
  }

  await look();
  (async () => {
    for (let idle = 0; await sleep(700), !visit.left; idle++) {
      if (isLive(run) || idle % 6 === 5) await look().then(() => fill(trouble), (error) => trouble.firstChild || fill(trouble, problem(error.message)));
    }
  })();
  return [heading(runTitle(name), { back: ["Runs", link("runs")], actions }), status, trouble, failure, figures, tabs, reviewing ? await clinicalReview(name) : browser];
}

import { attempt, badge, button, day, form, h, labelled, toast } from "./parts.js";
import { ask } from "./server.js";

export function reviewBadge({ status }) {
  const [text, tone] = { signed_off: ["Signed off", "good"], void: ["Edited since sign-off", "warn"], draft: ["Draft, not reviewed", "outline"] }[status] ?? ["Not reviewed", "outline"];
  return badge(text, tone);
}

export function signOff(visit, { id, version, review, file, values }) {
  const slot = h("div");
  const send = (control, action, details, done) => attempt(control, slot, async () => {
    await ask(action, { id, version, ...details });
    toast(done);
    visit.reload();
  });
  const signature = `${review.by}${review.date ? ` on ${day(review.date)}` : ""}`;
  if (review.status === "signed_off") {
    return h("section.card.single", h("h2", `Signed off by ${signature}`),
      h("p", "Reports of new runs will say so. Any later edit to the card voids the sign-off."),
      button("Withdraw the sign-off", ({ target }) => send(target, "withdraw_sign_off", {}, "Withdrawn.")), slot);
  }
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const name = h("input", { required: true, autocomplete: "name", maxLength: 200, value: localStorage.getItem("signer") ?? "" });
  const date = h("input", { type: "date", required: true, value: today, max: today });
  const submit = h("button.primary", "Sign off");
  const sign = () => {
    localStorage.setItem("signer", name.value);
    send(submit, "sign_off", { by: name.value, date: date.value }, "Signed off.");
  };
  return h("section.card.single", h("h2", "Sign off this persona"),
    review.status === "void" && h("p.notice", `Signed off by ${signature}, but edited since. That sign-off no longer counts.`),
    h("p", `By signing, you say that you have read the card and find ${values.name} a plausible, respectful portrait. `,
      "Your name and the date go on the card and in reports. Any later edit voids the sign-off.",
      !file && " This card is built in, so a signed copy is saved in your project."),
    form(sign, h("div.pair", labelled("Your name", name), labelled("Date", date)), submit), slot);
}

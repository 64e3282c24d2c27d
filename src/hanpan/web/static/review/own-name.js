// The name that is in most of the visitor's games. It counts as theirs only once they say so.

import { get } from "../common/api.js";
import { button, h, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { recall, remember } from "../common/storage.js";

const CONFIRMED = "own-name";

/** Resolves to `{ name, side, confirmed }`, or to null. The review can do without it. */
export async function guessOwnSide(reviewPath) {
  const guess = await get(`${reviewPath}/guess`).catch(() => null);
  return guess && { ...guess, confirmed: recall(CONFIRMED) === guess.name };
}

/** Says whom the visitor is taken for, with a button that takes their yes back. */
export function ownNameNote(name, onWithdraw) {
  const withdraw = () => {
    remember(CONFIRMED, null);
    note.remove();
    onWithdraw();
  };
  const note = h(
    "div.own-name",
    {},
    h("p", {}, _("You said that this is you:"), " ", h("strong", {}, userText(name))),
    button(_("Not me"), withdraw),
  );
  return note;
}

/** The question goes away when it is answered. `onAnswer` is given true for yes. */
export function ownNameQuestion(name, onAnswer) {
  const answer = (yes) => {
    if (yes) remember(CONFIRMED, name);
    question.remove();
    onAnswer(yes);
  };
  const question = h(
    "div.own-name",
    {},
    h("p", {}, _("Is this you?"), " ", h("strong", {}, userText(name))),
    button(_("Yes"), () => answer(true), { kind: "primary" }),
    button(_("No"), () => answer(false)),
  );
  return question;
}

import { get, post } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { pause } from "../common/pause.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { gameTitle } from "../game/words.js";
import { guessOwnSide } from "./own-name.js";
import { Review } from "./review.js";

const POLL_MS = 600;
const RETRY_MS = 3000;

openPage(null, async (main) => {
  const path = `/games/${idInAddress()}`;
  const visitor = await recognise();
  const [game, history] = await Promise.all([get(path), get(`${path}/history`)]);
  const review = new Review(game, history);
  setTitle(`${_("Review")} · ${gameTitle(game)}`);
  fill(main, review.element);
  const guessing = visitor && !game.you.own_side ? guessOwnSide(`${path}/review`) : null;
  const report = await awaitReport(`${path}/review`, review).catch((error) => {
    review.showProblem(error.message);
  });
  if (!report) return;
  const guess = await guessing;
  const keepCards = (player) => keepBlunders(`${path}/review/cards`, player, review);
  if (guess?.confirmed) review.ownSide = guess.side;
  review.showReport(report);
  announce(_("The review is ready."));
  if (guess?.confirmed) review.showOwnName(guess.name);
  else if (guess) review.offerSide(guess, () => keepCards(guess.name));
  if (visitor) await keepCards(guess?.confirmed ? guess.name : "");
});

/** If this fails the review still stands, and the next visit tries again. */
async function keepBlunders(path, player, review) {
  const query = player && `?${new URLSearchParams({ player })}`;
  const kept = await post(path + query).catch(() => null);
  if (kept?.added) review.addNote(h("a", { href: "/today" }, kept.text));
}

/** Waits out a dropped connection or a busy server too. */
async function awaitReport(path, review) {
  let state = { status: "none" };
  while (true) {
    try {
      // A server that has restarted has forgotten the review, and must be asked again.
      state = await (state.status === "none" ? post(path) : get(path));
      if (state.report) return state.report;
      review.showProgress(state);
      await pause(POLL_MS);
    } catch (error) {
      if (!error.temporary) throw error;
      review.showProgress({ ...state, trouble: error.message });
      await pause(RETRY_MS);
    }
  }
}

import { h, setText } from "../common/dom.js";
import { _, N_ } from "../common/messages.js";
import { mayClaimDraw } from "./draws.js";
import { resultText, rulesName, standing } from "./words.js";

const OWN_OFFERS = {
  draw: N_("You have offered a draw."),
  takeback: N_("You have asked to take a move back."),
  rematch: N_("You have offered a rematch."),
};

/** The head of the panel: whose move it is, or how the game ended. */
export class Status {
  #seal = h("div.seal", { hidden: true });
  #headline = h("h2");
  #detail = h("p.muted");
  element = h("div.status", {}, h("div", {}, this.#headline, this.#detail), this.#seal);

  show(game, outbox = {}) {
    const { outcome, you } = game;
    const sending = outbox.move ? _("Sending your move…") : _("Sending…");
    setText(this.#headline, outbox.late ? sending : standing(game, you.sides));
    setText(this.#detail, details(game).filter(Boolean).join(" · "));
    this.#seal.hidden = !outcome;
    if (outcome) setText(this.#seal, resultText(outcome));
  }
}

function details(game) {
  const { outcome, offers, you } = game;
  const offered = Object.keys(OWN_OFFERS)
    .filter((kind) => you.sides.includes(offers[kind]))
    .map((kind) => _(OWN_OFFERS[kind]));
  if (outcome) return offered.length ? offered : [outcome.sentence];
  const news = [...offered, mayClaimDraw(game) && _("You can claim a draw.")].filter(Boolean);
  const usual = [
    rulesName(game.rules),
    game.clocks?.control,
    isFirstMove(game) && _("Tap a piece, then a square"),
    !you.sides.length && game.mode !== "imported" && _("You are watching"),
  ];
  return [game.check && _("Check!"), ...(news.length ? news : usual)];
}

/** Against the weakest level, where someone may be moving a piece for the first time. */
function isFirstMove({ players, ply, you }) {
  const weakest = Object.values(players).some(({ level }) => level === 1);
  return weakest && ply < 2 && you.can.includes("move");
}

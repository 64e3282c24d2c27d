import { h, setText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { resultText, rulesName, standing } from "./words.js";

/** The head of the panel: whose move it is, or how the game ended. */
export class Status {
  #seal = h("div.seal", { hidden: true });
  #headline = h("h2");
  #detail = h("p.muted");
  element = h("div.status", {}, h("div", {}, this.#headline, this.#detail), this.#seal);

  show(game) {
    const { outcome, you } = game;
    const facts = [
      game.check && _("Check!"),
      rulesName(game.rules),
      game.clocks?.control,
      !you.sides.length && game.mode !== "imported" && _("You are watching"),
    ];
    setText(this.#headline, standing(game, you.sides));
    setText(this.#detail, outcome ? outcome.sentence : facts.filter(Boolean).join(" · "));
    this.#seal.hidden = !outcome;
    if (outcome) setText(this.#seal, resultText(outcome));
  }
}

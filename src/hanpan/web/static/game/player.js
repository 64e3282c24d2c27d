import { opposite, pieceName, pieceOf, piecePicture, sideName } from "../board/pieces.js";
import { fill, h, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { Clock } from "./clock.js";
import { playerName } from "./words.js";

const KIND_ORDER = "PNBRQK";
const byKind = (one, other) => KIND_ORDER.indexOf(one[1]) - KIND_ORDER.indexOf(other[1]);

/** One side's name, score, captures and clock. */
export class PlayerBar {
  clock = new Clock();
  #side;
  #name = h("div.player-name");
  #haul = h("div.haul");

  constructor(side) {
    this.#side = side;
    this.element = h(
      `div.player.${side}`,
      { role: "group", "aria-label": sideName(side) },
      h("div.avatar", {}, piecePicture(pieceOf(side, "k"))),
      h("div.player-facts", {}, this.#name, this.#haul),
      this.clock.element,
    );
  }

  /** `board` is the position being looked at, which may be an earlier one than the game's. */
  show(game, board) {
    const side = this.#side;
    const score = board.scores[side];
    const lead = score - board.scores[opposite(side)];
    const captured = board.captured[side].slice().sort(byKind);
    const taken = _("Taken: {pieces}", { pieces: captured.map(pieceName).join(", ") });
    this.element.classList.toggle("to-move", !game.outcome && game.turn === side);
    fill(this.#name, userText(playerName(game, side)));
    fill(
      this.#haul,
      h("span.score", {}, _("Score {score}", { score })),
      lead > 0 && h("span.lead", {}, `+${lead}`),
      captured.length > 0 &&
        h("span.captured", { role: "img", "aria-label": taken }, captured.map(piecePicture)),
    );
  }
}

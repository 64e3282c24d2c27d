import { centreIn, fill, h } from "../common/dom.js";
import { _ } from "../common/messages.js";

/** The moves of a game in two columns. A click on one calls `onPick(ply)`. */
export class MoveList {
  element = h("ol.moves", { "aria-label": _("Moves") });
  #buttons = [];
  #written = null;
  #onPick;

  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** `marks[index]`, if there is one, is an element to put after that move. */
  write(game, marks = []) {
    const written = `${game.moves} ${marks.length}`;
    if (written === this.#written) return;
    this.#written = written;
    this.#buttons = game.moves.map((san, index) =>
      h("button.move", { onclick: () => this.#onPick(index + 1) }, san, marks[index]),
    );
    const blackFirst = game.first_turn === "black" && game.moves.length > 0;
    const cells = blackFirst ? [h("span.move", {}, "…"), ...this.#buttons] : this.#buttons;
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_row, index) => {
      const number = h("span.move-number", {}, game.first_move_number + index);
      return h("li", {}, number, cells.slice(2 * index, 2 * index + 2));
    });
    fill(this.element, rows.length ? rows : h("li.no-moves", {}, _("No moves yet")));
  }

  mark(ply) {
    const current = this.#buttons[Math.max(ply - 1, 0)];
    this.#buttons.forEach((button, index) => {
      button.setAttribute("aria-current", index === ply - 1);
      button.tabIndex = button === current ? 0 : -1;
    });
    if (current) centreIn(this.element, current);
  }
}

/** It goes after a move list, and is hidden while that is empty. */
export function notationLink() {
  return h("a.notation-link", { href: "/learn/notation" }, _("How moves are written"));
}

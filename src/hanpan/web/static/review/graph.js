import { h, setVariables, svg } from "../common/dom.js";
import { _ } from "../common/messages.js";

/** White's chances through the game. Pressing or dragging on it calls `onPick(ply)`. */
export class Graph {
  #cursor = h("div.graph-cursor");
  #plies;

  constructor({ start_win_percent, moves }, onPick) {
    this.#plies = Math.max(moves.length, 1);
    const chances = [start_win_percent, ...moves.map((move) => move.win_percent)];
    const curve = chances.map((chance, ply) => `${ply},${100 - chance}`).join(" ");
    const drawing = svg(
      "svg",
      { viewBox: `0 0 ${this.#plies} 100`, preserveAspectRatio: "none" },
      svg("polygon.graph-white", { points: `0,100 ${curve} ${this.#plies},100` }),
      svg("path.graph-level", { d: `M0 50H${this.#plies}` }),
    );
    const dots = moves
      .filter((move) => move.judgement)
      .map(({ judgement, ply, win_percent }) =>
        setVariables(h(`div.graph-dot.${judgement}`), {
          x: ply / this.#plies,
          y: win_percent / 100,
        }),
      );
    const pick = (event) => {
      const { left, width } = this.element.getBoundingClientRect();
      const ply = Math.round(((event.clientX - left) / width) * moves.length);
      if (event.buttons) onPick(Math.min(Math.max(ply, 0), moves.length));
    };
    const label = _("White's chances of winning, move by move");
    const attributes = {
      role: "img",
      "aria-label": label,
      onpointerdown: pick,
      onpointermove: pick,
    };
    this.element = h("div.graph", attributes, drawing, this.#cursor, dots);
  }

  mark(ply) {
    setVariables(this.#cursor, { x: ply / this.#plies });
  }
}

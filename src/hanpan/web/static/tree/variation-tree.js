import { centreIn, fill, h, setVariables, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { alternatives } from "./lines.js";

const DEEPEST_INDENT = 4;
const LAST_MOVE_GLYPH = 6; // those up to $6 judge the move, and are written close to it

/**
 * A game's moves with their variations, comments and glyphs. A click on one calls `onPick(index)`.
 *
 * The nodes are those of `lines.js`, as `/api/games/{id}/tree` gives them. Each needs `turn`,
 * `move_number` and `last_move.san`, and may have `glyphs`, `comment_before` and `comment`.
 * The page needs `panel.css` and `tree.css`.
 */
export class VariationTree {
  element = h("ol.moves.tree", { "aria-label": _("Moves") });
  #nodes = [];
  #buttons = new Map();
  #marked = null;
  #onPick;

  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** Call `mark` afterwards. */
  write(nodes) {
    this.#nodes = nodes;
    this.#buttons = new Map();
    const moves = nodes[0].children.length
      ? this.#mainLine()
      : h("li.no-moves", {}, _("No moves yet"));
    fill(this.element, commentRow(nodes[0].comment), moves);
  }

  mark(index) {
    const current = this.#buttons.get(index || this.#nodes[0].children[0]);
    this.#marked?.setAttribute("aria-current", false);
    this.#marked?.setAttribute("tabindex", -1);
    this.#marked = current;
    if (!current) return;
    current.setAttribute("aria-current", index !== 0);
    current.tabIndex = 0;
    centreIn(this.element, current);
    if (!index) this.element.scrollTop = 0;
  }

  /** Two moves a row. A comment or a variation ends the row, and stands below it. */
  #mainLine() {
    const rows = [];
    let open = null; // a row that Black's move can still join
    for (const index of this.#lineFrom(this.#nodes[0].children[0])) {
      const { parent, comment, comment_before } = this.#nodes[index];
      const { turn, move_number } = this.#nodes[parent];
      if (comment_before) rows.push(commentRow(comment_before));
      if (turn === "white" || !open || comment_before) {
        const gap = turn === "black" && h("span.move", {}, "…");
        open = h("li", {}, h("span.move-number", {}, move_number), gap);
        rows.push(open);
      }
      open.append(this.#button(index));
      const notes = [commentRow(comment), ...this.#variations(index, 0)].filter(Boolean);
      rows.push(notes);
      if (notes.length) open = null;
    }
    return rows;
  }

  /** The rows of the variations that replace the move at `index`. */
  #variations(index, depth) {
    const [main, ...others] = alternatives(this.#nodes, index);
    return main === index ? others.flatMap((first) => this.#variation(first, depth)) : [];
  }

  /** Running text, broken wherever a deeper variation stands. */
  #variation(first, depth) {
    const rows = [];
    let open = null;
    let numbered = true;
    for (const index of this.#lineFrom(first)) {
      const { parent, comment, comment_before } = this.#nodes[index];
      if (!open) {
        open = h(index === first ? "li.variation.begun" : "li.variation");
        rows.push(setVariables(open, { depth: Math.min(depth, DEEPEST_INDENT) }));
      }
      numbered ||= Boolean(comment_before) || this.#nodes[parent].turn === "white";
      const parts = [aside(comment_before), this.#button(index, numbered), aside(comment)];
      open.append(...parts.filter(Boolean).flatMap((part) => [part, " "]));
      const inner = this.#variations(index, depth + 1);
      rows.push(...inner);
      if (inner.length) open = null;
      numbered = Boolean(comment) || !open;
    }
    return rows;
  }

  *#lineFrom(first) {
    for (let at = first; at !== undefined; at = this.#nodes[at].children[0]) yield at;
  }

  #button(index, numbered = false) {
    const label = numbered ? numberedMove(this.#nodes, index) : annotatedMove(this.#nodes[index]);
    const title = glyphMeanings(this.#nodes[index]) || null;
    const onclick = () => this.#onPick(index);
    const move = h("button.move", { onclick, title, tabindex: -1 }, label);
    this.#buttons.set(index, move);
    return move;
  }
}

/** Such as "3… Nf6?? +-". */
export function numberedMove(nodes, index) {
  const { turn, move_number } = nodes[nodes[index].parent];
  return `${move_number}${turn === "white" ? "." : "…"} ${annotatedMove(nodes[index])}`;
}

export function glyphMeanings({ glyphs = [] }) {
  return glyphs.flatMap(({ meaning }) => meaning || []).join(", ");
}

function annotatedMove({ last_move, glyphs = [] }) {
  const mark = glyphs.find(({ nag }) => nag <= LAST_MOVE_GLYPH);
  const others = glyphs.filter((glyph) => glyph !== mark).map(({ sign }) => sign);
  return [last_move.san + (mark?.sign ?? ""), ...others].join(" ");
}

function commentRow(text) {
  return text && h("li.remark", {}, userText(text));
}

function aside(text) {
  return text && h("span.muted", {}, userText(text));
}

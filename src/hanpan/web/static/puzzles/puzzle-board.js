import { piecesAfter } from "../board/pieces.js";
import { post } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { button, fill, h, iconButton, setText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { playSound } from "../common/sound.js";
import { moveEntry } from "../game/typing.js";
import { AnswerBoard, awaitReply, REPLY_MS } from "../learn/answer-board.js";

/**
 * One puzzle after another, of the server's `mode`: "rated", "streak" or "cards".
 *
 * `onShow(puzzle)` hears of each `PuzzleView`, and `onEnd()` that no card is left. The `note`
 * is shown with the first puzzle.
 */
export class PuzzleBoard {
  #board = new AnswerBoard({ onMove: (move) => this.#answer(move) });
  #task = h("p.task", { "aria-live": "polite" });
  #message = h("div.message", { role: "status" });
  #buttons = h("div.row.even");
  #entry = moveEntry((text) => this.#answer(text));
  #mode;
  #choice;
  #onShow;
  #onEnd;
  #note;
  #puzzle;
  #phase; // "asking", "wrong" with the refutation shown, or "done"
  #busy = false;
  #ply = 0;
  #typing = false;

  constructor(mode, choice, { onShow, onEnd, note, extras }) {
    [this.#mode, this.#choice, this.#onShow, this.#onEnd] = [mode, choice, onShow, onEnd];
    this.#note = note;
    this.#board.intercept = () => this.#leaveRefutation();
    const response = h("div.response", {}, this.#message, this.#buttons, this.#entry, extras);
    this.element = h("div.exercise.puzzle", {}, this.#task, this.#board.element, response);
  }

  /** Show the puzzle under way, or else the next. */
  async open() {
    await this.#present(await post(`/puzzles/${this.#mode}`, this.#choice));
    // Under a finger, the focus ring would look like a hint.
    if (this.#puzzle && !matchMedia("(pointer: coarse)").matches) this.#focusMoves();
  }

  /** Run one request at a time. Resolves to whether it went through. */
  async #attempt(work) {
    if (this.#busy) return false;
    this.#busy = true;
    try {
      await work();
      return true;
    } catch (error) {
      // The server may have taken a step whose answer was lost, or one from another window.
      if (error.status === 409) await this.open().catch(() => this.#show());
      else this.#show();
      this.#say("wrong", error.message);
      return false;
    } finally {
      this.#busy = false;
    }
  }

  #post(step, more) {
    return post(`/puzzles/${this.#mode}/${step}`, { revision: this.#puzzle.revision, ...more });
  }

  #step(step) {
    return this.#attempt(async () => {
      const puzzle = await this.#post(step);
      this.#note = null;
      if (step === "next" || step === "drop") return this.#present(puzzle);
      const unseen = puzzle.pictures.slice(this.#puzzle.pictures.length - 1, -1);
      this.#puzzle = puzzle;
      for (const picture of unseen) {
        this.#board.show(picture);
        await awaitReply(2 * REPLY_MS);
      }
      this.#show();
    });
  }

  async #drop() {
    if (await confirmed(_("Never ask this again?"), _("Remove it"))) await this.#step("drop");
  }

  #answer(move) {
    return this.#attempt(async () => {
      const { legal, pictures } = this.#puzzle;
      const { pieces } = pictures.at(-1);
      this.#board.show({ pieces: legal.includes(move) ? piecesAfter(pieces, move) : pieces });
      const { verdict, text, picture, puzzle } = await this.#post("answers", { move });
      this.#puzzle = puzzle;
      this.#board.show(picture);
      playSound(puzzle.outcome?.solved ? "notice" : "move");
      if (verdict === "wrong") return this.#enter("wrong", "wrong", text);
      if (!puzzle.outcome) await awaitReply();
      this.#show();
    });
  }

  /** A new puzzle begins with the opponent's move. */
  async #present(puzzle) {
    if (!puzzle) return this.#onEnd();
    this.#puzzle = puzzle;
    this.#board.turnTo(puzzle.side);
    this.#board.show(puzzle.pictures.at(-2));
    await awaitReply();
    this.#show();
  }

  #show() {
    const { pictures, legal, side, hint, last_move, outcome } = this.#puzzle;
    this.#ply = pictures.length - 1;
    this.#board.show({ ...pictures.at(-1), legal, mover: outcome ? null : side });
    setText(this.#task, outcome?.title ?? this.#puzzle.task);
    if (outcome) this.#enter("done", outcome.solved ? "right" : "hint", ...outcome.lines);
    else if (hint) this.#enter("asking", "hint", hint);
    else this.#enter("asking", "", last_move, this.#note);
  }

  #leaveRefutation() {
    if (this.#phase !== "wrong" || this.#busy) return false;
    this.#show();
    return true;
  }

  #browse(by) {
    const { pictures } = this.#puzzle;
    this.#ply = Math.min(Math.max(this.#ply + by, 0), pictures.length - 1);
    this.#board.show(pictures[this.#ply]);
  }

  #say(tone, ...lines) {
    this.#message.dataset.tone = tone;
    fill(
      this.#message,
      lines.map((line) => line && h("p", {}, line)),
    );
  }

  #enter(phase, tone, ...lines) {
    this.#onShow(this.#puzzle);
    this.#say(tone, ...lines);
    const buttons = `${phase} ${this.#puzzle.may_skip}`;
    this.#phase = phase;
    if (buttons === this.#buttons.dataset.shown) return;
    const hadFocus = this.#buttons.contains(document.activeElement);
    if (!hadFocus) this.#typing = this.#entry.contains(document.activeElement);
    this.#buttons.dataset.shown = buttons;
    fill(this.#buttons, this.#buttonsFor(phase));
    if (phase !== "asking") this.#buttons.lastChild.focus({ preventScroll: true });
    else if (hadFocus) this.#focusMoves();
  }

  /** Give the keyboard back to where the last move came from. */
  #focusMoves() {
    if (this.#typing) this.#entry.firstChild.focus({ preventScroll: true });
    else this.#board.focus(this.#puzzle.pictures.at(-1).last.slice(2, 4));
  }

  #buttonsFor(phase) {
    const step = (label, name, symbol) => button(label, () => this.#step(name), { symbol });
    const primary = (label, action, symbol) => button(label, action, { kind: "primary", symbol });
    const { outcome, may_skip } = this.#puzzle;
    const streak = this.#mode === "streak";
    const solution = step(_("Solution"), "reveal");
    if (phase === "wrong") {
      const back = () => this.#leaveRefutation();
      return outcome
        ? [primary(_("Solution"), back)]
        : [solution, primary(_("Try again"), back, "undo")];
    }
    if (phase === "done") {
      const label = streak && !outcome.solved ? _("New streak") : _("Next");
      return [
        iconButton("previous", _("Previous move"), () => this.#browse(-1)),
        iconButton("next", _("Next move"), () => this.#browse(1)),
        primary(label, () => this.#step("next")),
      ];
    }
    return [
      !streak && step(_("Hint"), "hint", "hint"),
      streak ? step(_("Give up"), "reveal", "flag") : solution,
      may_skip && step(streak ? _("Skip (once)") : _("Skip"), "next"),
      this.#mode === "cards" && iconButton("trash", _("Never ask this again"), () => this.#drop()),
    ];
  }
}

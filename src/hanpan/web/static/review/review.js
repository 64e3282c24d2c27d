import { button, fill, h, iconButton, setText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { visit } from "../common/storage.js";
import { MoveList, notationLink } from "../game/move-list.js";
import { Table } from "../game/table.js";
import { moveEntry } from "../game/typing.js";
import { keepInAddress, placeInAddress } from "./address.js";
import { AttemptView } from "./attempt-view.js";
import { judgementSign } from "./judgements.js";
import { LineView } from "./line-view.js";
import { moveView } from "./move-view.js";
import { mistakesOf, Overview, turningPoints } from "./overview.js";
import { ownNameNote, ownNameQuestion } from "./own-name.js";
import { Toolbar } from "./toolbar.js";
import { Verdict } from "./verdict.js";

/**
 * A game to step through, which gains the engine's verdicts when they are ready.
 *
 * It shows one view at a time: a move of the game, a line, or an attempt at a better move. A view
 * has a `board`, the `marks` to draw on it and its `text`. It may also have the line that shows
 * `why` a move is bad, a `lastPly` where stepping ends, and `inLine` if it has left the game.
 */
export class Review {
  #game;
  #boards;
  #ownSide;
  #report = null;
  #overview = null;
  #view = null;
  #ply = 0; // in the game, wherever the view has led
  #chosen; // the ply and the side that the learner or the address has asked for

  #table = new Table({
    onBrowse: (ply) => this.#view.goTo?.(ply) || this.#go(Math.min(ply, this.#game.ply)),
    onMove: (move) => this.#view.play?.(move),
  });
  #moveList = new MoveList((ply) => this.#jumpTo(ply));
  #entry = moveEntry((move) => this.#view.play?.(move));
  #verdict = new Verdict();
  #toolbar = new Toolbar();
  #progress = h("progress", { "aria-label": _("The engine is going through the game") });
  #waiting = h("p", { role: "status" }, _("The engine is going through the game"));
  #head = h("div.panel-head", {}, this.#waiting, this.#progress);

  constructor(game, { boards, book_exit }) {
    [this.#game, this.#boards, this.#ownSide] = [game, boards, game.you.own_side];
    this.#chosen = placeInAddress(game.ply);
    const { opening, stepper } = this.#table;
    if (book_exit) opening.showExit(book_exit, (ply) => this.#jumpTo(ply));
    const leave = iconButton("close", _("Back to the game"), () => visit(`/games/${game.id}`));
    stepper.append(leave);
    this.#toolbar.element.hidden = true;
    const controls = [this.#verdict.element, this.#head, this.#toolbar.element, stepper];
    const moves = [opening.element, this.#moveList.element, notationLink()];
    this.element = this.#table.layOut(controls, this.#entry, moves);
    this.element.classList.add("reviewing");
    this.#moveList.write(game);
    this.#turnBoard();
    this.#showMove(this.#chosen.ply ?? 0);
  }

  showProgress({ place, done, total, trouble }) {
    const text = place
      ? _("Other games are being reviewed. Yours is number {place} in the queue.", { place })
      : _("The engine is going through the game");
    setText(this.#waiting, trouble ?? text);
    if (total) Object.assign(this.#progress, { max: total, value: done });
  }

  showProblem(message) {
    const retry = button(_("Try again"), () => location.reload());
    fill(this.#head, h("p.problem", { role: "alert" }, message), retry);
  }

  showReport(report) {
    this.#report = report;
    this.#overview = new Overview(this.#game, this.#boards, report, {
      onGraph: (ply) => this.#go(ply),
      onTurningPoint: (ply) => this.#jumpTo(ply),
      onSide: (side) => this.#chooseSide(side),
    });
    this.#overview.showSide(this.#side);
    this.#head.remove();
    this.element.append(this.#overview.element);
    this.#toolbar.element.hidden = false;
    const signs = report.moves.map(({ judgement }) => judgement && judgementSign(judgement));
    this.#moveList.write(this.#game, signs);
    this.#showMove(this.#chosen.ply ?? this.#firstTurningPoint);
  }

  /** For a side that the game itself does not show to be the visitor's. */
  set ownSide(side) {
    this.#ownSide = side;
    this.#turnBoard();
  }

  /** Ask whether the player with `name` is the visitor, unless a side has been chosen. */
  offerSide({ name, side }, onAccept) {
    if (this.#chosen.side) return;
    const question = ownNameQuestion(name, (yes) => {
      this.#toolbar.focus();
      if (!yes) return;
      this.#chooseSide(side);
      this.showOwnName(name);
      onAccept();
    });
    this.#toolbar.element.before(question);
  }

  /** Show the name that the visitor has said is theirs, so that they can take it back. */
  showOwnName(name) {
    const note = ownNameNote(name, () => {
      this.#ownSide = null;
      this.#chooseSide("both");
      this.#toolbar.focus();
    });
    this.#overview.element.append(note);
  }

  addNote(note) {
    this.#overview.element.append(h("p", {}, note));
  }

  /** Whose mistakes are stepped through: "white", "black" or "both". */
  get #side() {
    return this.#chosen.side ?? this.#ownSide ?? "both";
  }

  get #firstTurningPoint() {
    return turningPoints(this.#report, this.#side)[0] ?? 0;
  }

  get #mistakes() {
    return this.#report ? mistakesOf(this.#report, this.#side) : [];
  }

  #chooseSide(side) {
    this.#chosen.side = side;
    this.#overview.showSide(side);
    if (side !== "both") this.#turnBoard();
    this.#jumpTo(this.#firstTurningPoint);
  }

  /** With no side of one's own, a link to a move shows it as its player saw it. */
  #turnBoard() {
    const mover = this.#boards[this.#chosen.ply - 1]?.turn ?? "white";
    this.#table.turnTo(this.#side === "both" ? mover : this.#side);
  }

  /** From further down the page, where a phone has lost sight of the board. */
  #jumpTo(ply) {
    this.#go(ply);
    this.#table.board.element.scrollIntoView({ block: "nearest" });
    this.#verdict.element.scrollIntoView({ block: "nearest" });
  }

  #go(ply) {
    this.#chosen.ply = ply;
    keepInAddress(this.#chosen);
    this.#showMove(ply);
  }

  #showMove(ply) {
    const [mistakes, move] = [this.#mistakes, this.#report?.moves[ply - 1]];
    const place = mistakes.includes(ply) && `${mistakes.indexOf(ply) + 1}/${mistakes.length}`;
    const flawless = this.#report && !ply && !mistakes.length && _("No mistakes were found.");
    this.#ply = ply;
    this.#open(moveView(this.#boards[ply], move, { place, note: flawless }));
  }

  #playLine(line, better) {
    const from = this.#view.returnTo ?? this.#view;
    const listeners = { onChange: () => this.#draw(), onClose: () => this.#open(from) };
    const view = new LineView(this.#boards[this.#ply - 1], line, better, listeners);
    this.#open(Object.assign(view, { returnTo: from, why: from.why }));
  }

  #retry(mistake) {
    const listeners = { onChange: () => this.#draw(), onClose: () => this.#go(mistake.ply) };
    this.#open(new AttemptView(this.#game.id, this.#boards[mistake.ply - 1], mistake, listeners));
  }

  #open(view) {
    this.#view?.stop?.();
    this.#view = view;
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    this.#table.show(
      { ...this.#game, ply: view.lastPly ?? this.#game.ply },
      view.board,
      view.marks,
    );
    this.#table.board.element.classList.toggle("in-line", Boolean(view.inLine));
    if (view.inLine) this.#table.opening.show(this.#boards[this.#ply - 1].opening);
    this.#table.analysisPly = this.#ply;
    this.#table.analyse.hidden = !this.#game.you.can.includes("review");
    this.#moveList.mark(this.#ply);
    this.#overview?.mark(this.#ply);
    this.#verdict.show(view.text);
    this.#entry.hidden = !view.play;
    const failed = view instanceof AttemptView && Boolean(view.why);
    this.#toolbar.show(this.#actions(), { solved: view.solved, failed });
  }

  #actions() {
    const [view, ply, mistakes] = [this.#view, this.#ply, this.#mistakes];
    const move = this.#report?.moves[ply - 1];
    const better = move?.details?.better;
    const goTo = (target) => target && (() => this.#go(target));
    return {
      previous: goTo(mistakes.findLast((other) => other < ply)),
      next: goTo(mistakes.find((other) => other > ply)),
      why: view.why && (() => this.#playLine(view.why, view.why === better)),
      better: better && (() => this.#playLine(better, true)),
      retry: better && (() => this.#retry(move)),
      hint: view.asking && (() => view.hint()),
    };
  }
}

import { piecesAfter } from "../board/pieces.js";
import { post } from "../common/api.js";
import { button, fill, h, setText } from "../common/dom.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { playSound } from "../common/sound.js";
import { moveEntry } from "../game/typing.js";
import { AnswerBoard, awaitReply } from "./answer-board.js";

const HINT_STEPS = 3;
const SQUARE_GOALS = ["name", "square"];

let usingKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (usingKeyboard = type === "keydown"), { capture: true });
}

/**
 * One exercise to solve: the task, the board, what is said of each answer, and the buttons.
 *
 * `exercise` is the server's `ExerciseView`. Answers and hints are posted under `path`.
 * `onAnswer(judged)` hears of each answer, and `onNext()` of the wish to go on once it is solved.
 * `onState(state)` is told how far the exercise has come, which `resumed` takes up again.
 * With `onSkip()`, there is a button to leave it unsolved.
 */
export class ExerciseBoard {
  #board = new AnswerBoard({ onMove: (move) => this.#answer(move) });
  #task = h("p.task", { tabindex: -1 });
  #count = h("small.count");
  #message = h("p.message", { role: "status" });
  #buttons = h("div.row.even");
  #exercise;
  #path;
  #onAnswer;
  #onNext;
  #onSkip;
  #onState;
  #state;
  #phase = "asking"; // or "waiting" for the server, "wrong" with the mistake shown, or "solved"
  #hints = 0;

  constructor(exercise, { path, onAnswer, onNext, onSkip, onState, resumed }) {
    this.#exercise = exercise;
    this.#path = path ?? `/lessons/${exercise.id}`;
    this.#onAnswer = onAnswer;
    this.#onNext = onNext;
    this.#onSkip = onSkip;
    this.#onState = onState;
    this.#board.intercept = (square) => this.#tapped(square);
    this.#board.turnTo(exercise.side);
    this.element = h(
      "div.exercise",
      {},
      fill(this.#task, exercise.task, " ", this.#count),
      this.#board.element,
      h(
        "div.response",
        {},
        this.#message,
        this.#buttons,
        !this.#wantsSquare && moveEntry((text) => this.#answer(text)),
      ),
    );
    this.#state = resumed;
    if (resumed) this.#ask();
    else this.#restart();
  }

  /** Put the keyboard on a piece that can move. Under a finger, that ring would look like a hint. */
  focus() {
    if (!usingKeyboard) return this.#task.focus({ preventScroll: true });
    const { legal, picture } = this.#state;
    const moved = legal.find((move) => move.startsWith(picture.last?.slice(2, 4)));
    this.#board.focus((moved ?? legal[0])?.slice(0, 2) ?? "a1");
  }

  get #wantsSquare() {
    return SQUARE_GOALS.includes(this.#exercise.goal);
  }

  #tapped(square) {
    if (this.#phase === "wrong") this.#ask();
    else if (this.#wantsSquare) this.#answer(square);
    else return false;
    return true;
  }

  #restart() {
    this.#state = this.#exercise.start;
    this.#onState?.(null);
    this.#hints = 0;
    this.#ask({ text: firstWords(this.#exercise), tone: "quiet" });
  }

  #ask({ text = "", tone = "", shapes = [] } = {}) {
    const { picture, legal } = this.#state;
    const mover = this.#wantsSquare ? null : this.#exercise.side;
    this.#board.show({ ...picture, legal, mover, shapes });
    this.#enter("asking", text, tone);
  }

  /** Resolves to whether the answer was understood. */
  async #answer(answer) {
    if (this.#phase === "waiting" || this.#phase === "solved") return false;
    const { picture, legal, played } = this.#state;
    this.#phase = "waiting";
    const pieces = legal.includes(answer) ? piecesAfter(picture.pieces, answer) : picture.pieces;
    this.#board.show({ ...picture, pieces });
    try {
      await becomeVisitor();
      const judged = await post(`${this.#path}/answers`, { played, answer });
      this.#onAnswer?.(judged);
      await this.#showVerdict(judged);
      return judged.verdict !== "illegal";
    } catch (error) {
      this.#ask({ text: error.message, tone: "wrong" });
      return false;
    }
  }

  async #showVerdict({ verdict, text, picture, state }) {
    if (verdict === "illegal" || (verdict === "wrong" && this.#wantsSquare)) {
      return this.#ask({ text, tone: "wrong", shapes: picture.shapes });
    }
    this.#board.show(picture);
    playSound("move");
    if (verdict === "wrong") return this.#enter("wrong", text, "wrong");
    if (state.picture.last !== picture.last) await awaitReply();
    this.#state = state;
    this.#onState?.(verdict === "right" ? state : null);
    this.#hints = 0;
    if (verdict === "right") return this.#ask({ text });
    this.#board.show(state.picture);
    playSound("notice");
    this.#enter("solved", text, "right");
  }

  async #hint() {
    const state = this.#state;
    const step = Math.min(this.#hints + 1, HINT_STEPS);
    const hint = await post(`${this.#path}/hints`, { played: state.played, step }).catch(
      (error) => ({ text: error.message, tone: "wrong" }),
    );
    if (this.#state !== state || this.#phase !== "asking") return;
    if (hint.shapes) this.#hints = step;
    this.#ask({ tone: "hint", ...hint });
  }

  #enter(phase, text, tone) {
    const changed = phase !== this.#buttons.dataset.phase;
    this.#phase = phase;
    setText(this.#count, this.#state.count);
    setText(this.#message, text);
    this.#message.dataset.tone = tone;
    if (!changed) return;
    const hadFocus = this.#buttons.contains(document.activeElement);
    this.#buttons.dataset.phase = phase;
    fill(this.#buttons, this.#buttonsFor(phase));
    if (phase !== "asking") this.#buttons.lastChild.focus({ preventScroll: true });
    else if (hadFocus) this.focus();
  }

  #buttonsFor(phase) {
    const restart = () => this.#phase !== "waiting" && this.#restart();
    const again = button(_("Start over"), restart, { symbol: "again" });
    const primary = (label, action, symbol) => button(label, action, { kind: "primary", symbol });
    if (phase === "solved") return [again, primary(_("Next"), () => this.#onNext(), "next")];
    if (phase === "wrong") return [again, primary(_("Try again"), () => this.#ask(), "undo")];
    return [
      !this.#wantsSquare && again,
      button(_("Hint"), () => this.#hint(), { symbol: "hint" }),
      this.#onSkip && button(_("Skip"), () => this.#onSkip()),
    ];
  }
}

/** What someone who has never played needs to know before the first answer. */
function firstWords({ goal, side }) {
  if (SQUARE_GOALS.includes(goal)) return _("Tap a square to answer.");
  if (goal === "stars") return _("Tap your piece, then tap the square that it should go to.");
  return side === "white" ? _("You have the white pieces.") : _("You have the black pieces.");
}

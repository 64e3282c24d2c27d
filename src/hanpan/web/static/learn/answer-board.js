// What exercises and puzzles share.

import { Board } from "../board/board.js";
import { prefersStillness } from "../common/dom.js";
import { pause } from "../common/pause.js";

export const REPLY_MS = 450; // long enough to see one's own move land

/** A board on which a tap may also be an answer, or a way to go on. */
export class AnswerBoard extends Board {
  /** Called first with each tapped square. It returns true if it has dealt with the tap. */
  intercept = () => false;

  activate(square) {
    if (!this.intercept(square)) super.activate(square);
  }
}

/** The wait before the other side's move is shown. */
export function awaitReply(ms = REPLY_MS) {
  return pause(prefersStillness() ? 0 : ms);
}

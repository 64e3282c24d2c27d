import { pause } from "../common/pause.js";

const SLICE_MS = 40;

/** The passing of time in a replay, which can be paused, hurried or cut short. */
export class Playback {
  paused = false;
  speed = 1;
  skipped = false;
  /** How far the waits so far ran over. Making up for it keeps several screens in step. */
  #overrun = 0;

  /** Wait this long at normal speed. Time in a hidden tab passes slowly, so little is missed. */
  async wait(milliseconds) {
    let left = milliseconds - this.#overrun;
    while (left > 0 && !this.skipped) {
      const before = performance.now();
      await pause(Math.min(SLICE_MS, left));
      const passed = document.hidden ? SLICE_MS : performance.now() - before;
      if (!this.paused) left -= passed * this.speed;
    }
    this.#overrun = this.skipped ? 0 : -left;
  }
}

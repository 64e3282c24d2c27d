const SLICE_MS = 40;

/** The passing of time in a replay, which can be paused, hurried or cut short. */
export class Playback {
  paused = false;
  speed = 1;
  skipped = false;

  /** Wait this long at normal speed. Time in a hidden tab passes slowly, so little is missed. */
  async wait(milliseconds) {
    let left = milliseconds;
    while (left > 0 && !this.skipped) {
      await new Promise((resolve) => setTimeout(resolve, SLICE_MS));
      if (!this.paused) left -= SLICE_MS * this.speed;
    }
  }
}

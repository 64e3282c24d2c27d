import { h, setText } from "../common/dom.js";

const TICK_MS = 100;
const LOW_MS = 20_000;
const TENTHS_UNDER_MS = 10_000;

/** One side's clock. It only counts down between states; the server says when time is up. */
export class Clock {
  element = h("div.clock", { role: "timer", hidden: true });
  #timer = null;

  set(clocks, side) {
    clearInterval(this.#timer);
    this.element.hidden = !clocks;
    if (!clocks) return;
    const running = clocks.running === side;
    const end = performance.now() + clocks[side];
    this.element.classList.toggle("running", running);
    this.#draw(clocks[side]);
    if (running) this.#timer = setInterval(() => this.#draw(end - performance.now()), TICK_MS);
  }

  #draw(left) {
    setText(this.element, formatTime(Math.max(left, 0)));
    this.element.classList.toggle("low", left < LOW_MS);
  }
}

function formatTime(ms) {
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(
    Math.floor,
  );
  const two = (number) => String(number).padStart(2, "0");
  if (hours) return `${hours}:${two(minutes)}:${two(seconds)}`;
  const tenths = ms < TENTHS_UNDER_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${two(seconds)}${tenths}`;
}

import { h, setText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { pause } from "../common/pause.js";
import { beaconForm } from "./pasting.js";
import { moment, span } from "./times.js";

const TICK_MS = 200;
const CLOCK_TOLERANCE_SECONDS = 30;

/** The time left, and after it what the draw is waiting for. */
export class Countdown {
  #draw;
  #watcher;
  #clock = h("p.draw-clock", { role: "timer" });
  #state = h("p.draw-state", { role: "status" });
  #problem = h("p.problem", { role: "alert" });
  #pasting;
  #offeredPasting = false;

  constructor(draw, watcher) {
    [this.#draw, this.#watcher] = [draw, watcher];
    this.#pasting = beaconForm(draw, (status) => {
      watcher.take(status);
      scrollTo(0, 0); // on a phone, the form was a screen below the news
    });
    const parts = [this.#clock, this.#state, this.#problem, this.#pasting];
    this.element = h("div.countdown", {}, parts);
  }

  /** Resolves to the `RaceResult` at the moment when every screen starts it. */
  async run() {
    const watcher = this.#watcher;
    const ticker = setInterval(() => this.#show(), TICK_MS);
    this.#show();
    try {
      const race = await watcher.race(this.#draw.draws_at);
      const left = watcher.status.starts_at - watcher.now;
      await pause(left * 1000);
      return race;
    } finally {
      clearInterval(ticker);
    }
  }

  #show() {
    const { drawn, now, status } = this.#watcher;
    const left = this.#draw.draws_at - now;
    setText(this.#clock, span(drawn ? 0 : left));
    setText(this.#state, this.#describe(left));
    setText(this.#problem, this.#problems().join("\n"));
    this.#pasting.hidden = drawn || left > 0;
    const stuck = left <= 0 && (!status.has_relay || status.problems.length > 0);
    if (stuck && status.mine && !this.#offeredPasting) {
      this.#pasting.open = this.#offeredPasting = true;
    }
  }

  #describe(left) {
    if (this.#watcher.drawn) return _("The beacon has arrived. The race is about to start.");
    if (left > 0) return _("The draw is at {time}", { time: moment(this.#draw.draws_at) });
    return this.#watcher.status.has_relay
      ? _("Fetching the beacon…")
      : _("Waiting for someone to paste the beacon.");
  }

  #problems() {
    const { error, now, status } = this.#watcher;
    if (error)
      return [_("The server cannot be reached. The draw is safe, and this page keeps trying.")];
    const slowBy = Date.now() / 1000 - now;
    const slow = _(
      "The server's clock is {span} behind this device's. If this device is right, the beacon comes out that much sooner.",
      { span: span(Math.round(slowBy / 10) * 10) },
    );
    return slowBy > CLOCK_TOLERANCE_SECONDS ? [...status.problems, slow] : status.problems;
  }
}

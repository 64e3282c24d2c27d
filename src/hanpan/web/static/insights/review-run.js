import { get, post, request } from "../common/api.js";
import { button, h, setText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";

const PATH = "/insights/review";
const POLL_MS = 1000;
const REFRESH_MS = 5000; // between two drawings of the charts, while games are being reviewed
const BEGUN = "collection-review"; // a server that restarts forgets its runs, so the browser notes them

/** Starts, follows and stops the review of the games that have none. The server does the work. */
export class ReviewRun {
  #note = h("p");
  #hint = h("small", {}, _("It goes on if you leave this page. You can stop and continue."));
  #progress = h("progress", { "aria-label": _("Reviewing the games") });
  #button = button("", () => this.#toggle(), { kind: "primary" });
  #text = h("div", {}, this.#note, this.#progress, this.#hint);
  element = h("div.review-run.card", { hidden: true }, this.#text, this.#button);
  #state = null; // until the server has said
  #trouble = null;
  #insights = { unreviewed: 0, reviewed_note: "" };
  #refreshed = { at: 0, done: 0 };
  #timer = null;
  #query;
  #refresh;

  /** `query()` says whose games to review, and `refresh()` fetches the insights again. */
  constructor(query, refresh) {
    [this.#query, this.#refresh] = [query, refresh];
  }

  show(insights) {
    this.#insights = insights;
    this.#draw();
  }

  /** Ask how far it is, and keep asking while it runs or the server can't be reached. */
  async follow() {
    try {
      await this.#adopt(await get(PATH));
    } catch (error) {
      if (!error.temporary) return;
      this.#trouble = _("The server cannot be reached. Still trying…");
      this.#draw();
      this.#followSoon();
    }
  }

  async #toggle() {
    try {
      const stopping = this.#state?.running;
      const run = { whose: this.#whose, games: this.#insights.games };
      if (stopping) await request("DELETE", PATH);
      else await post(`${PATH}?${this.#query()}`);
      remember(BEGUN, stopping ? null : run);
      this.#refreshed.done = 0;
      await this.#adopt(await get(PATH), true);
    } catch (error) {
      toast(error.message);
    }
  }

  get #whose() {
    return `${recall("profile")?.id} ${this.#query()}`;
  }

  /** Whether a run that this browser began has games left, besides those added since. */
  get #unfinished() {
    const [run, { games, unreviewed }] = [recall(BEGUN), this.#insights];
    return run?.whose === this.#whose && unreviewed > Math.max(0, games - run.games);
  }

  async #adopt(state, changed = (this.#state?.running ?? this.#unfinished) !== state.running) {
    const { at, done } = this.#refreshed;
    if (changed || (state.done > done && Date.now() - at > REFRESH_MS)) {
      await this.#refresh();
      this.#refreshed = { at: Date.now(), done: state.done };
    }
    [this.#state, this.#trouble] = [state, null];
    this.#draw();
    if (state.running) this.#followSoon();
    else if (!this.#insights.unreviewed && recall(BEGUN)?.whose === this.#whose) {
      remember(BEGUN, null);
    }
  }

  #followSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.follow(), POLL_MS);
  }

  #draw() {
    const { running, done, total, status } = this.#state ?? {};
    const { unreviewed, reviewed_note } = this.#insights;
    const broken = running === false && this.#unfinished;
    this.element.hidden = !running && !unreviewed;
    this.#progress.hidden = !running;
    this.#hint.hidden = !running || Boolean(this.#trouble);
    if (running) Object.assign(this.#progress, { max: total, value: done });
    setText(this.#note, this.#trouble ?? status ?? (broken ? brokenOff() : reviewed_note));
    setText(this.#button.firstChild, running ? _("Stop") : startLabel(unreviewed, broken));
  }
}

function brokenOff() {
  return _("The review has stopped, as it does when the server restarts. What was done is kept.");
}

function startLabel(count, broken) {
  if (!broken) return ngettext("Review {count:,} game", "Review {count:,} games", count);
  return ngettext("Continue with {count:,} game", "Continue with {count:,} games", count);
}

// A race as a room sees it: the running, the prizes one by one, and the result.
// A page that uses this needs the style sheets `race`, `track`, `podium` and `show`.

import { button, fill, h, prefersStillness } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { playSound } from "../common/sound.js";
import { podium } from "./podium.js";
import { Reveal } from "./reveal.js";
import { Running } from "./running.js";
import { Stage } from "./stage.js";

const OVER = "over";

export class Show {
  #race;
  #hooks;
  #stage = new Stage();
  #revealing = null;
  isOver = false;
  #details = h("div", { hidden: true });

  /**
   * `race` is the server's `RaceResult`. Once the show is over, `details(race)` gives what stands
   * under it and `actions(race)` further buttons. With `replace(name)`, which resolves to the
   * changed race, a winner who is absent can be replaced as the prize is revealed.
   * `onProgress` gets what is kept as `history.state.show`, whenever that changes.
   */
  constructor(race, { details, actions = () => [], replace, onProgress } = {}) {
    [this.#race, this.#hooks] = [race, { details, actions, replace, onProgress }];
    this.element = h("div", {}, this.#stage.element, this.#details);
  }

  /** Run it in `main`, under `above`. After Back or a reload, it goes on from where it was. */
  async open(main, above) {
    main.classList.add("wide");
    fill(main, above, this.element).focus();
    scrollTo(0, 0);
    const { id, reached } = history.state?.show ?? {};
    const from = id === this.#race.id ? reached : null;
    if (from !== OVER) await this.#perform(from);
    this.#end();
  }

  /** Take a changed result, as when a winner was replaced from the table. */
  update(race) {
    this.#race = race;
    fill(this.#stage.scene, podium(race));
    this.#stage.replaceButtons(this.#finalButtons());
  }

  /** Keep up with another screen, which has got to `slide` and may have replaced a winner. */
  follow(race, slide) {
    const isChanged = race !== this.#race;
    this.#race = race;
    if (!this.isOver) this.#revealing?.catchUp(race, slide);
    else if (isChanged && !this.#details.hidden) this.#end();
  }

  async #perform(slide) {
    const hasPrizes = this.#race.prizes.length > 0;
    if (slide === null && !prefersStillness()) {
      const running = new Running(this.#race, this.#stage);
      this.#stage.offerPlayback(hasPrizes ? _("Skip to the prizes") : _("Skip to the result"));
      await (hasPrizes ? running.toAHiddenFinish() : running.toTheFinish());
    }
    if (!this.element.isConnected) return;
    if (hasPrizes) await this.#reveal(slide ?? 0);
    else playSound("finish");
  }

  #reveal(slide) {
    const replace = async (name) => {
      this.#race = await this.#hooks.replace(name);
      return this.#race;
    };
    const hooks = {
      onSlide: (index) => this.#note(index),
      replace: this.#hooks.replace && replace,
    };
    this.#revealing = new Reveal(this.#race, this.#stage, hooks);
    return this.#revealing.run(slide);
  }

  async #replay() {
    this.#details.hidden = true;
    this.#stage.offerPlayback(_("Skip to the result"));
    await new Running(this.#race, this.#stage).toTheFinish();
    this.#end();
  }

  #end() {
    if (!this.element.isConnected) return;
    const race = this.#race;
    this.isOver = true;
    this.#note(OVER);
    this.#stage.say(_("The result"));
    this.#stage.offer("result", this.#finalButtons());
    fill(this.#stage.scene, podium(race));
    fill(this.#details, this.#hooks.details?.(race)).hidden = false;
    announce(race.sentence);
  }

  #finalButtons() {
    const replay = button(_("Replay"), () => this.#replay(), { symbol: "play" });
    return [replay, this.#hooks.actions(this.#race)];
  }

  #note(reached) {
    const show = { id: this.#race.id, reached };
    history.replaceState({ ...history.state, show }, "");
    this.#hooks.onProgress?.(show);
  }
}

// Revealing the prizes at the host's pace, from the smallest, which was given last, to the first.

import { button, fill, h, icon, iconButton, setVariables, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { playSound } from "../common/sound.js";
import { carPicture } from "./cars.js";
import { fitHeight, fitWidth } from "./fitting.js";
import { confetti } from "./podium.js";

const NAMES_AT_A_TIME = 12;
const FORWARD_KEYS = [" ", "Enter", "ArrowRight", "PageDown"]; // the last is a presenter's remote
const BACK_KEYS = ["ArrowLeft", "PageUp"];

/** Each prize is first shown alone, and then with its winners, a screenful at a time. */
function slidesOf({ prizes }) {
  return prizes.toReversed().flatMap(({ prize, names }, index) => {
    const slide = { prize, number: index + 1, winners: names.length };
    const slides = [{ ...slide, names: [] }];
    for (let at = 0; at < names.length; at += NAMES_AT_A_TIME) {
      slides.push({ ...slide, names: names.slice(at, at + NAMES_AT_A_TIME) });
    }
    return slides;
  });
}

export class Reveal {
  #race;
  #stage;
  #hooks;
  #at = 0;
  /** The winners on the screen, who stay put when one of them is replaced. */
  #shown = [];
  #finish;
  #back = iconButton("previous", _("Go back one step"), () => this.#go(this.#at - 1));
  #forward = button("", () => this.#go(this.#at + 1), { kind: "primary" });

  /** `onSlide(index)` follows each step. `replace(name)`, if given, resolves to the changed race. */
  constructor(race, stage, hooks) {
    [this.#race, this.#stage, this.#hooks] = [race, stage, hooks];
  }

  /** Resolves once the host has gone past the last prize. */
  run(from) {
    const all = iconButton("last", _("Show all the prizes"), () => this.#finish());
    const keys = Object.fromEntries([
      ...FORWARD_KEYS.map((key) => [key, () => this.#go(this.#at + 1)]),
      ...BACK_KEYS.map((key) => [key, () => this.#go(this.#at - 1)]),
    ]);
    this.#stage.offer("reveal", [this.#back, this.#forward, all], keys);
    return new Promise((resolve) => {
      this.#finish = resolve;
      this.#go(from);
    });
  }

  /** Go on to a slide unless it has been passed, with a race in which winners may be replaced. */
  catchUp(race, index) {
    if (race === this.#race && index <= this.#at) return;
    this.#race = race;
    this.#go(Math.max(index, this.#at));
  }

  #go(index) {
    const slides = slidesOf(this.#race);
    if (index >= slides.length) return this.#finish();
    if (index < 0) return;
    const slide = slides[index];
    const isRevealed = slide.names.length > 0;
    this.#at = index;
    this.#hooks.onSlide(index);
    this.#back.ariaDisabled = String(index === 0);
    this.#forward.lastChild.textContent = forwardLabel(slide, slides[index + 1]);
    const count = this.#race.prizes.length;
    this.#stage.say(_("Prize {number} of {count}", { number: slide.number, count }));
    fill(this.#stage.scene, this.#scene(slide));
    this.#shown = slide.names;
    announce(isRevealed ? `${slide.prize}: ${slide.names.join(", ")}` : slide.prize);
    playSound(isRevealed ? (slide.number === count ? "finish" : "notice") : "drums");
  }

  #scene({ prize, winners, names }) {
    const title = fitWidth(h("h2.prize", {}, userText(prize)));
    if (!names.length) {
      const count = ngettext("{count:,} winner", "{count:,} winners", winners);
      return h(
        "div.ceremony.teaser",
        {},
        h("div.headline", {}, icon("trophy"), title, h("p", {}, count)),
      );
    }
    const arriving = names.filter((name) => !this.#shown.includes(name));
    const list = h(
      "ul.winners",
      {},
      names.map((name) => this.#winner(name, arriving.indexOf(name))),
    );
    return h("div.ceremony.reveal", {}, confetti(), title, fitHeight(fitWidth(list, names)));
  }

  /** `index` is the turn in which the name appears, or -1 if it is on the screen already. */
  #winner(name, index) {
    const { cars, absent, reserves } = this.#race;
    const replaced = absent[reserves.indexOf(name)];
    const car = carPicture(cars.findIndex((other) => other.name === name));
    const notHere =
      this.#hooks.replace &&
      button(_("Not here"), () => this.#replace(name), { "aria-description": name });
    const item = h(
      index < 0 ? "li" : "li.arriving",
      {},
      car,
      h("strong", {}, userText(name)),
      replaced && h("small", {}, _("in place of {name}", { name: replaced })),
      notHere,
    );
    return setVariables(item, { index });
  }

  async #replace(name) {
    try {
      this.#race = await this.#hooks.replace(name);
      this.#go(this.#at);
      this.#forward.focus();
    } catch (error) {
      toast(error.message);
    }
  }
}

function forwardLabel(slide, next) {
  if (!next) return _("See all");
  if (!slide.names.length) return _("Reveal");
  return next.names.length ? _("More winners") : _("Next prize");
}

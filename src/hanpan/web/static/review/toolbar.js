import { button, h, setText } from "../common/dom.js";
import { _ } from "../common/messages.js";

/** The buttons under the verdict. Shift with the left or right arrow presses the outer two. */
export class Toolbar {
  #buttons;
  #actions = {};

  constructor() {
    const tool = (name, symbol, label) =>
      button(label, () => this.#actions[name]?.(), { symbol, kind: "tool" });
    this.#buttons = {
      previous: tool("previous", "back", _("Previous mistake")),
      why: tool("why", "play", _("Show why")),
      retry: tool("retry", "again", _("Try a better move")),
      hint: tool("hint", "hint", _("Hint")),
      better: tool("better", "tick", _("Best line")),
      next: tool("next", "forward", _("Next mistake")),
    };
    const { previous, next } = this.#buttons;
    for (const step of [previous, next]) step.dataset.repeats = "";
    this.element = h("div.tools", {}, Object.values(this.#buttons));
    document.addEventListener("keydown", (event) => this.#stepByKey(event));
  }

  /** `actions` has a function for each button that can be used now. A hint replaces `retry`. */
  show(actions, { solved, failed }) {
    const { retry, hint, next } = this.#buttons;
    const focused = [retry, hint].includes(document.activeElement);
    this.#actions = Object.fromEntries(Object.entries(actions).filter(([, action]) => action));
    for (const [name, tool] of Object.entries(this.#buttons)) tool.ariaDisabled = !actions[name];
    [retry.hidden, hint.hidden] = [Boolean(actions.hint), !actions.hint];
    if (focused) (actions.hint ? hint : retry).focus({ preventScroll: true });
    setText(retry.lastChild, failed ? _("Try again") : _("Try a better move"));
    retry.classList.toggle("primary", failed);
    next.classList.toggle("primary", Boolean(solved && actions.next));
  }

  focus() {
    this.#buttons.next.focus({ preventScroll: true });
  }

  #stepByKey(event) {
    const name = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const taken = event.target.closest("input, select, dialog, [role=grid]");
    if (!name || !event.shiftKey || taken) return;
    event.preventDefault();
    this.#actions[name]?.();
  }
}

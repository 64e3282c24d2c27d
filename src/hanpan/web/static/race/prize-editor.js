import { button, h, iconButton } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { wholeNumber } from "./numbers.js";

const BLANK = { prize: "", count: "1" };

/** The prizes in an editor's draft, without untouched rows. Throws an Error if one is wrong. */
export function readPrizes(draft) {
  const used = draft.filter(({ prize, count }) => prize.trim() || count !== BLANK.count);
  if (!used.length || used.some(({ prize }) => !prize.trim())) {
    throw new Error(_("Give each prize a name."));
  }
  return used.map(({ prize, count }) => {
    const complaint = _("Say how many people get '{prize}', as a whole number.", { prize });
    return { prize, count: wholeNumber(count, complaint) };
  });
}

/** Rows of a prize and how many people get it, the best first. Every change is an `input` event. */
export class PrizeEditor {
  #rows = h("ol.prize-rows");
  #add = button(_("Add a prize"), () => this.#addRow(), { symbol: "plus" });

  /** `prizes` is a list of `{ prize, count }`, such as an earlier `draft`. */
  constructor(prizes = []) {
    this.#rows.append(...(prizes.length ? prizes : [BLANK]).map((prize) => this.#row(prize)));
    this.element = h(
      "fieldset.field.prize-editor",
      {},
      h("legend.label", {}, _("Prizes, the best first")),
      this.#rows,
      this.#add,
    );
  }

  /** The rows as they are typed. */
  get draft() {
    return [...this.#rows.children].map((row) => {
      const [prize, count] = row.querySelectorAll("input");
      return { prize: prize.value, count: count.value };
    });
  }

  #row({ prize, count }) {
    const row = h(
      "li.prize-row",
      {},
      h("input", { value: prize, "aria-label": _("Prize"), placeholder: _("Prize") }),
      h("span", { "aria-hidden": "true" }, "×"),
      h("input", { value: count, "aria-label": _("How many get it"), inputmode: "numeric" }),
      iconButton("trash", _("Remove this prize"), () => this.#remove(row)),
    );
    return row;
  }

  #addRow() {
    this.#rows.appendChild(this.#row(BLANK)).querySelector("input").focus();
    this.#changed();
  }

  #remove(row) {
    row.remove();
    this.#add.focus();
    this.#changed();
  }

  #changed() {
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

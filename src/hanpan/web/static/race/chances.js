import { button, fill, h, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";

const TYPING_PAUSE_MS = 200;
const MOST_ROWS = 100;
const ROWS_WITHOUT_SEARCH = 12;

/** Who races and with what chance, which the server works out. Unticking someone sits them out. */
export class ChanceTable {
  #without;
  #onChange;
  #people = null;
  #answer = null;
  #timer = null;
  #head = h("tr");
  #rows = h("tbody");
  #note = h("small", { role: "status" });
  #rest = h("small");
  #search = h("input", { type: "search", "aria-label": _("Find a name") });
  #away = h("div.sitting-out");

  constructor(without, onChange) {
    [this.#without, this.#onChange] = [new Set(without), onChange];
    this.#search.placeholder = _("Find a name");
    this.#search.addEventListener("input", () => this.#drawRows());
    // Enter in a field of the form would start the race.
    this.#search.addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.preventDefault();
    });
    const table = h("table.chances", {}, h("thead", {}, this.#head), this.#rows);
    this.element = h(
      "section.card",
      { hidden: true },
      h("h2", {}, _("Everyone's chances")),
      h("small", {}, _("Untick anyone who sits this race out.")),
      this.#search,
      h("div.scrolling", {}, table),
      this.#rest,
      this.#note,
      this.#away,
    );
  }

  /** Those of `names` who are unticked; all who are, while the names are not known. */
  sittingOut(names) {
    return names ? names.filter((name) => this.#without.has(name)) : [...this.#without];
  }

  /** `ask()` fetches the chances. */
  show(people, ask) {
    clearTimeout(this.#timer);
    this.element.hidden = !people;
    if (!people) return;
    if (people !== this.#people) this.#draw(people, null);
    this.#rows.ariaBusy = "true";
    const timer = setTimeout(async () => {
      const answer = await ask().catch((error) => ({ note: error.message }));
      if (timer === this.#timer) this.#draw(people, answer);
    }, TYPING_PAUSE_MS);
    this.#timer = timer;
    this.#drawSittingOut();
  }

  #draw(people, answer) {
    [this.#people, this.#answer] = [people, answer];
    const heads = [_("Name"), ...(answer?.headings ?? [])];
    fill(
      this.#head,
      heads.map((text) => h("th", { scope: "col" }, text)),
    );
    this.#rows.ariaBusy = "false";
    this.#note.textContent = answer?.note ?? "";
    this.#search.hidden = people.names.length <= ROWS_WITHOUT_SEARCH;
    if (this.#search.hidden) this.#search.value = "";
    this.#drawRows();
  }

  /** Rows that stay are kept, so that a tick that has the focus or is being pressed survives. */
  #drawRows() {
    const { names, tickets } = this.#people;
    const wanted = this.#search.value.trim().toLowerCase();
    const found = [...names.keys()].filter((at) => names[at].toLowerCase().includes(wanted));
    const shown = found.slice(0, MOST_ROWS);
    for (const [index, at] of shown.entries()) {
      const row = this.#rowAt(index, names[at]);
      const cells = this.#answer?.people?.[at].cells ?? [];
      row.querySelector("small").textContent = tickets[at] > 1 ? `×${tickets[at]}` : "";
      for (const cell of row.querySelectorAll("td")) cell.remove();
      row.append(...cells.map((text) => h("td", {}, text)));
      row.querySelector("input").checked = !this.#without.has(names[at]);
    }
    for (const row of [...this.#rows.children].slice(shown.length)) row.remove();
    const count = found.length - shown.length;
    this.#rest.textContent = count ? _("and {count} more", { count }) : "";
  }

  #rowAt(index, name) {
    const old = this.#rows.children[index];
    if (old?.dataset.name === name) return old;
    const tick = h("input", { type: "checkbox", onchange: () => this.#toggle(name) });
    const label = h("label.tick", {}, tick, userText(name), h("small"));
    const row = h("tr", { "data-name": name }, h("th", { scope: "row" }, label));
    if (old) old.replaceWith(row);
    else this.#rows.append(row);
    return row;
  }

  #drawSittingOut() {
    const names = this.sittingOut(this.#people.names);
    const reset = () => {
      this.#without.clear();
      this.#drawRows();
      this.#rows.querySelector("input")?.focus();
      this.#onChange();
    };
    const line = h("p", {}, _("Sitting out: {names}", { names }));
    fill(this.#away, names.length > 0 && [line, button(_("Everyone is here"), reset)]);
  }

  #toggle(name) {
    if (!this.#without.delete(name)) this.#without.add(name);
    this.#onChange();
  }
}

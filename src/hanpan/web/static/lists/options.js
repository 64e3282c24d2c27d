// The controls by which a host overrules how a list is read.

import { fill, h } from "../common/dom.js";
import { encodingNames } from "../common/encodings.js";
import { field } from "../common/forms.js";
import { _ } from "../common/messages.js";

export class ReadingOptions {
  #withTickets;
  #onChange;
  #options = {};
  #controls = {};
  #fields = {};

  /** `onChange` gets all the options, by their names in the API. */
  constructor(withTickets, onChange) {
    [this.#withTickets, this.#onChange] = [withTickets, onChange];
    const select = () => h("select");
    this.#add("sheet", _("Sheet"), select());
    this.#add("column", _("Column of names"), select());
    this.#add("joined", _("Join another column to it"), select());
    this.#add("weight_column", _("Column of tickets"), select());
    this.#add("repeats", _("A repeated name"), select());
    this.#add("tell_apart", _("Tell people of one name apart by"), select());
    this.#add("skip", _("Start after line"), h("input", { type: "number", min: 0 }));
    this.#add("encoding", _("The file's encoding"), select());
    this.element = h(
      "details.more.list-options",
      { hidden: true },
      h("summary.label", {}, _("Change how the list is read")),
      h("div", {}, Object.values(this.#fields)),
    );
  }

  show(options, { sheets, sheet, columns = [] }, isFile) {
    this.#options = options;
    this.element.hidden = !sheets;
    if (!sheets) return;
    const named = columns.map(({ number, heading, sample }) => [
      number,
      heading ? `${number}. ${heading} (${sample})` : `${number}. ${sample}`,
    ]);
    const isTable = columns.length > 1;
    const [, column = options.column, joined] = /^(\d+)\+(\d+)$/.exec(options.column) ?? [];
    const [automatic, none] = [
      ["", _("Detect automatically")],
      ["", _("None")],
    ];
    const whole = [
      ["line", _("Each line is one name")],
      ["all", _("Each item on a line is a name")],
    ];
    const repeats = [
      ["", _("Ask")],
      ["once", _("Counts once")],
      ...(this.#withTickets ? [["tickets", _("Is one more ticket")]] : []),
    ];
    const titles = sheets.map((title) => [title, title]);
    this.#offer("sheet", sheet, sheets.length > 1 && [automatic, ...titles]);
    this.#offer("column", column, [automatic, ...(isTable ? named : []), ...whole]);
    this.#offer("joined", joined, isTable && /^\d+$/.test(column) && [none, ...named]);
    const hasTickets = this.#withTickets && (isTable || options.weight_column);
    this.#offer("weight_column", options.weight_column, hasTickets && [none, ...named]);
    this.#offer("repeats", options.repeats, repeats);
    this.#offer("tell_apart", options.tell_apart, options.tell_apart && [none, ...named]);
    this.#offer("encoding", options.encoding, isFile && !sheets.length && encodingNames());
    this.#controls.skip.value = options.skip ?? "";
  }

  #add(name, label, control) {
    control.addEventListener("change", () => this.#onChange(this.#changed(name)));
    this.#controls[name] = control;
    this.#fields[name] = field(label, control);
  }

  /** `entries` are pairs of a value and its label; without any, the control is hidden. */
  #offer(name, chosen, entries) {
    this.#fields[name].hidden = !entries;
    if (!entries) return;
    const value = chosen ?? "";
    const known = entries.some(([other]) => String(other) === value);
    const all = known ? entries : [...entries, [value, value]];
    const options = all.map(([value, label]) => h("option", { value }, label));
    fill(this.#controls[name], options).value = value;
  }

  #changed(name) {
    const { value } = this.#controls[name];
    const { weights, repeats } = this.#options;
    if (name === "sheet") return { weights, repeats, sheet: value }; // its columns are others
    if (name !== "joined") return { ...this.#options, [name]: value };
    const column = [this.#controls.column.value, value].filter(Boolean).join("+");
    return { ...this.#options, column };
  }
}

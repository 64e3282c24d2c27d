// Bringing a list of people: typed, pasted, dropped or chosen as a file. The server reads it.
// A page that uses this needs the style sheet `lists`.

import { checkSize, post } from "../common/api.js";
import { button, fill, h, iconButton, userText } from "../common/dom.js";
import { field } from "../common/forms.js";
import { _ } from "../common/messages.js";
import { settings } from "../common/shell.js";
import { ReadingOptions } from "./options.js";
import { peopleRead, question } from "./reading.js";

const TYPING_PAUSE_MS = 350;
const MOST_LINES_IN_THE_BOX = 1000;
const DELIMITERS = [...',;|"，、'];

/** A draft that holds exactly these people. Without `tickets`, each has one. */
export function draftOfPeople({ names, tickets = names.map(() => 1) }, doubts = [], choices = []) {
  const lines = names.map((name, index) => {
    const line = tickets[index] > 1 ? `${name}*${tickets[index]}` : name;
    return DELIMITERS.some((mark) => line.includes(mark)) ? quoted(line) : line;
  });
  return { text: lines.join("\n"), people: { names, tickets, doubts, choices } };
}

function quoted(cell) {
  return ["", cell.replaceAll('"', '""'), ""].join('"');
}

/** A browser takes seconds to edit thousands of lines in a text box, so they count as a file. */
function fileIfLong(text) {
  return text.split("\n").length > MOST_LINES_IN_THE_BOX && new File([text], _("A long list"));
}

export class ListInput {
  /** What the host should check in the latest reading, in sentences. */
  doubts = [];
  #withTickets;
  #onChange;
  #text;
  #file = null;
  #options = {};
  #people = null;
  /** Those that settle the doubts. Each has its `people`, since a draft keeps no file to read. */
  #choices = [];
  /** Those of a draft, who need no reading until the text is edited. */
  #exactPeople = null;
  #outcome = Promise.resolve(null);
  #pending = null;
  #picker = h("input", { type: "file", hidden: true, onchange: () => this.#takePicked() });
  #source = h("div.list-source");
  #status = h("div.list-status", { "aria-live": "polite", tabindex: -1 });
  #controls;

  /**
   * `draft` is an earlier value of `.draft`, or comes from `draftOfPeople`. `onChange(people)` is
   * called after each reading, with `{ names, tickets }`, or with null if there is nobody or the
   * list needs an answer. With `tickets: false`, tickets are neither read nor offered.
   */
  constructor({ label = _("Names"), placeholder, tickets = true, draft = {}, onChange } = {}) {
    [this.#withTickets, this.#onChange] = [tickets, onChange];
    this.#controls = new ReadingOptions(tickets, (options) => this.#readWith(options));
    this.#text = h("textarea", { rows: 5, placeholder, spellcheck: "false" });
    this.#text.addEventListener("input", () => this.#noteTyping());
    this.#text.addEventListener("paste", (event) => this.#notePaste(event));
    const help = tickets
      ? _("One to a line, or with commas between them. Mina*3 has three tickets.")
      : _("One to a line, or with commas between them.");
    this.element = h(
      "div.list-input",
      {},
      field(label, this.#text, help),
      this.#source,
      this.#status,
      this.#controls.element,
      this.#picker,
    );
    this.#acceptDrops();
    addEventListener("online", async () => (await this.#outcome)?.temporary && this.#read());
    this.draft = draft;
  }

  /** Plain data to keep between visits. A file is kept as the people who were read from it. */
  get draft() {
    if (this.#file && this.#people) {
      return draftOfPeople(this.#people, this.doubts, this.#choices);
    }
    if (this.#file) return { text: this.#text.value };
    return { text: this.#text.value, options: this.#options, people: this.#exactPeople };
  }

  set draft(draft) {
    const file = fileIfLong(draft.text ?? "");
    if (!file) this.#edit(draft);
    else {
      this.#text.value = "";
      this.#exactPeople = draft.people ?? null;
      this.#setFile(file, draft.options);
    }
  }

  /** The people, as `{ names, tickets }`. Rejects with the reason if there are none. */
  async people() {
    if (this.#pending || (await this.#outcome)?.temporary) this.#read();
    const outcome = await this.#outcome;
    if (outcome?.names) return { names: outcome.names, tickets: outcome.tickets };
    (outcome ? this.#status : this.#text).focus();
    throw new Error(outcome?.message ?? _("Type or paste some names, or choose a file."));
  }

  #edit({ text = "", options, people = null }) {
    this.#text.value = text;
    this.#exactPeople = people;
    this.#setFile(null, options);
  }

  #setFile(file, options = { weights: this.#withTickets }) {
    this.#file = file;
    this.#text.closest("label").hidden = file !== null;
    fill(this.#source, file ? this.#fileRow(file) : this.#invitation());
    this.#options = options;
    this.#read();
  }

  #invitation() {
    return [
      button(_("Choose a file"), () => this.#picker.click(), { symbol: "upload" }),
      h("small", {}, _("Or drop one here, or paste cells or mail recipients above.")),
    ];
  }

  #fileRow({ name }) {
    const backToText = (draft) => {
      this.#edit(draft);
      this.#text.focus();
    };
    return [
      h("strong.file-name", {}, userText(name)),
      iconButton("edit", _("Edit the names as text"), () => backToText(this.draft)),
      iconButton("upload", _("Choose another file"), () => this.#picker.click()),
      iconButton("close", _("Put the file away"), () => backToText({ text: this.#text.value })),
    ];
  }

  #takePicked() {
    const [file] = this.#picker.files;
    if (file) this.#takeFile(file);
    this.#picker.value = ""; // so that the same file can be chosen again after it is mended
  }

  #takeFile(file) {
    this.#exactPeople = null;
    this.#setFile(file);
    this.#status.focus();
  }

  /** Anywhere on the page, since a file that misses the box would replace the page. */
  #acceptDrops() {
    for (const type of ["dragover", "dragleave", "drop"]) {
      addEventListener(type, (event) => {
        if (!this.element.checkVisibility() || !event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        this.element.classList.toggle("dropping", type === "dragover");
        const [file] = event.dataTransfer.files;
        if (type === "drop" && file) this.#takeFile(file);
      });
    }
  }

  #notePaste(event) {
    const { selectionStart, selectionEnd, value } = this.#text;
    const replacesAll = selectionEnd - selectionStart === value.length;
    // A spreadsheet also puts a picture of its cells on the clipboard.
    const file =
      [...event.clipboardData.files].find(({ type }) => !type.startsWith("image/")) ??
      (replacesAll && fileIfLong(event.clipboardData.getData("text")));
    if (file) {
      event.preventDefault();
      this.#takeFile(file);
    } else if (replacesAll) this.#options = { weights: this.#withTickets };
  }

  #noteTyping() {
    this.#exactPeople = null;
    if (!this.#text.value) this.#options = { weights: this.#withTickets };
    clearTimeout(this.#pending);
    this.#pending = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
  }

  #readWith(options) {
    this.#exactPeople = null;
    this.#options = options;
    this.#read();
  }

  #read() {
    clearTimeout(this.#pending);
    this.#pending = null;
    this.element.ariaBusy = "true";
    const outcome = this.#ask().catch((error) => error);
    this.#outcome = outcome;
    outcome.then((result) => outcome === this.#outcome && this.#show(result));
  }

  async #ask() {
    if (this.#exactPeople) return this.#exactPeople;
    if (!this.#file && !this.#text.value.trim()) return null;
    const body = this.#file ?? new Blob([this.#text.value]);
    checkSize(body, settings.limits.list_bytes);
    // A file that is saved again after it was chosen can't be read, and nor can a folder.
    const bytes = await body.arrayBuffer().catch(() => {
      throw new Error(_("The file can't be read. Choose it again."));
    });
    const given = Object.entries(this.#options).filter(([_name, value]) => value || value === 0);
    return post(`/lists?${new URLSearchParams(given)}`, new Blob([bytes]));
  }

  #show(outcome) {
    const layout = outcome?.problem ?? outcome ?? {};
    const choices = (layout.choices ?? []).filter(
      ({ purpose }) => this.#withTickets || !/ticket|weight/.test(purpose),
    );
    const choose = ({ options, people }) => {
      this.#status.focus();
      if (this.#exactPeople) this.draft = draftOfPeople(people, people.doubts);
      else this.#readWith(options);
    };
    const describe = outcome instanceof Error ? question : peopleRead;
    this.element.ariaBusy = "false";
    this.#people = outcome?.names ? { names: outcome.names, tickets: outcome.tickets } : null;
    const { message, doubts = [] } = outcome ?? {};
    this.doubts = doubts;
    this.#choices = choices;
    fill(this.#status, outcome && describe({ ...layout, message, choices }, choose));
    this.#controls.show(this.#options, layout, this.#file !== null);
    this.#onChange?.(this.#people);
  }
}

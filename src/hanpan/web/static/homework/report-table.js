// A row for each pupil, and a column for each piece of homework or each exercise of one.

import { h, icon, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { describeDate, homeworkPath } from "./parts.js";

/** Of the server's `HomeworkReport`. */
export function reportTable({ columns, pupils }) {
  const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);
  const summary = (label, words) =>
    row(
      label,
      columns.map((it) => h("td", {}, words(it))),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, _("Pupil")), columns.map(columnHeading))),
    h(
      "tbody",
      {},
      pupils.map(({ name, cells }) => row(userText(name), cells.map(cell))),
    ),
    h(
      "tfoot",
      {},
      summary(_("Pupils who finished"), ({ finished }) => `${finished}/${pupils.length}`),
      summary(_("Pupils who had trouble"), ({ troubled }) => String(troubled)),
      summary(_("Commonest mistake"), ({ mistake }) => mistake ?? "–"),
    ),
  );
}

function columnHeading({ homework, exercise, title, ...dates }) {
  const place = exercise ? `/${homework}#${encodeURIComponent(exercise)}` : `?only=${homework}`;
  const link = h("a", { href: homeworkPath() + place }, userText(title));
  return h("th", { scope: "col" }, link, !exercise && h("small", {}, describeDate(dates)));
}

function cell({ exercises, begun, solved, wrong, hinted }) {
  if (!begun) return h("td", {}, h("small", {}, _("Not begun")));
  const done = solved === exercises;
  const verdict = done ? _("Solved") : _("Not yet");
  return h(
    done ? "td.done" : "td.begun",
    {},
    h("strong", {}, done && icon("tick"), exercises > 1 ? `${solved}/${exercises}` : verdict),
    wrong > 0 && h("small", {}, ngettext("{count} wrong answer", "{count} wrong answers", wrong)),
    hinted > 0 &&
      h(
        "small",
        {},
        exercises > 1
          ? ngettext("{count} with a hint", "{count} with hints", hinted)
          : _("with a hint"),
      ),
  );
}

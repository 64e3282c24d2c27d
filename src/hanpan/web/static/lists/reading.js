// What the server made of a list: who is in it and what was left out, or the question to answer.

import { withNamesIsolated } from "../common/direction.js";
import { h, icon, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";

const NAMES_SHOWN = 300;
const LEFT_OUT_UNFOLDED = 3;

export function peopleRead(reading, choose) {
  const { names, tickets, notes = [], doubts = [], choices } = reading;
  const total = tickets.reduce((sum, count) => sum + count, 0);
  const people = ngettext("{count:,} name", "{count:,} names", names.length);
  const count =
    total > names.length
      ? _("{names} with {tickets:,} tickets", { names: people, tickets: total })
      : people;
  return [
    h("p.list-count", {}, icon("tick"), count),
    doubtsNote(doubts),
    choiceButtons(choices, choose),
    nameTags(names, tickets),
    notes.length > 0 && h("small", {}, notes.join(" ")),
    leftOut(reading),
  ];
}

export function doubtsNote(doubts) {
  return doubts.length > 0 && h("p.list-doubts", {}, withNamesIsolated(doubts.join("\n")));
}

export function question(problem, choose) {
  return [
    h(problem.choices.length ? "p.list-doubts" : "p.problem", {}, problem.message),
    choiceButtons(problem.choices, choose),
    leftOut(problem),
  ];
}

function nameTags(names, tickets) {
  const tags = names
    .slice(0, NAMES_SHOWN)
    .map((name, index) =>
      h("li", {}, userText(name), tickets[index] > 1 && h("b", {}, ` ×${tickets[index]}`)),
    );
  const count = names.length - tags.length;
  return h(
    "ul.list-people",
    { tabindex: 0, "aria-label": _("Who was read"), "aria-live": "off" },
    tags,
    count > 0 && h("li.muted", {}, _("and {count} more", { count })),
  );
}

function choiceButtons(choices, choose) {
  const buttons = choices.map((choice) =>
    h(
      "button.button.plain",
      { type: "button", onclick: () => choose(choice) },
      choice.label,
      h("small", {}, choice.preview),
    ),
  );
  return buttons.length > 0 && h("div.list-choices", {}, buttons);
}

function leftOut({ left_out: shown = [], left_out_count: total = 0 }) {
  const items = shown.map(({ line, last_line: last, explanation, text }) => {
    const place =
      line === last ? _("Line {line}", { line }) : _("Lines {line} to {last}", { line, last });
    return h("li", {}, h("span.muted", {}, `${place}, ${explanation}: `), userText(text));
  });
  const count = total - shown.length;
  return (
    total > 0 &&
    h(
      "details.list-left-out",
      { open: total <= LEFT_OUT_UNFOLDED, "aria-live": "off" },
      h("summary.label", {}, _("Left out ({count:,})", { count: total })),
      h("ul", { tabindex: 0 }, items, count > 0 && h("li", {}, _("and {count} more", { count }))),
    )
  );
}

// Homework on the class's page: a pupil's own, or the teacher's ways to set and follow it.

import { section } from "../class/parts.js";
import { poll, whenChanged } from "../class/polling.js";
import { fill, h, icon, linkButton, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { describeDate, homeworkPath } from "./parts.js";
import { settingButton } from "./setting.js";

const POLL_MS = 5000;
const LATEST_SHOWN = 4; // to the teacher, whose table has them all

export function homeworkSection({ role, you }) {
  const [path, list] = [homeworkPath(), h("div")];
  const onAnswer = whenChanged(({ homework }) => {
    const items = you ? homework.map(ownItem) : latest(homework).map(teachersItem);
    const none = h("p.muted", {}, _("No homework has been set."));
    fill(list, items.length ? h("ul.homework-list", {}, items) : none);
  });
  const refresh = poll(path, POLL_MS, { onAnswer, onError: (error) => error.temporary });
  const results = linkButton(_("Who did what"), path, { symbol: "graph" });
  const tools = role === "teacher" && h("div.row", {}, settingButton(refresh), results);
  return section(_("Homework"), list, tools);
}

function latest(homework) {
  return [...homework].sort((one, other) => other.id - one.id).slice(0, LATEST_SHOWN);
}

function ownItem({ id, title, solved, exercises, ...dates }) {
  const done = solved === exercises;
  const progress = _("{solved} of {exercises} solved", { solved, exercises });
  const notes = [progress, !done && describeDate(dates)];
  return item(`${homeworkPath()}/${id}`, title, notes, done);
}

function teachersItem({ id, title, exercises, ...dates }) {
  const size = ngettext("{count} exercise", "{count} exercises", exercises);
  return item(`${homeworkPath()}?only=${id}`, title, [size, describeDate(dates)], false);
}

function item(href, title, notes, done) {
  const note = h("small", {}, notes.filter(Boolean).join(" · "));
  const words = h("span", {}, userText(title), note);
  return h("li", {}, h(done ? "a.done" : "a", { href }, words, icon(done ? "tick" : "next")));
}

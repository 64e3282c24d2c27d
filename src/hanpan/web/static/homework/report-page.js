// For the teacher: who did what, and what troubles the class.
// `?only=` names one piece of homework, and `?page=` leads to the older ones.

import { diagram } from "../board/diagram.js";
import { attempt, getAsMember, section, showShutOut } from "../class/parts.js";
import { poll, whenChanged } from "../class/polling.js";
import { request } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { button, fill, h, linkButton, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { describeDate, homeworkPath } from "./parts.js";
import { reportTable } from "./report-table.js";
import { settingButton } from "./setting.js";

const POLL_MS = 5000;

openPage("/classes", async (main) => {
  const [path, classPage] = [homeworkPath(), `/classes/${idInAddress()}`];
  const list = await getAsMember(main, path);
  if (!list) return;
  if (list.role !== "teacher") return location.replace(classPage);
  const given = new URLSearchParams(location.search);
  const chosen = list.homework.find(({ id }) => String(id) === given.get("only"));
  const page = Math.max(1, Number.parseInt(given.get("page"), 10) || 1);

  const table = h("div.homework-table.card", { role: "region", tabindex: 0 });
  table.setAttribute("aria-label", _("Who did what"));
  const [pages, troubles] = [h("div.row.homework-pages"), h("div.class-sections")];
  const onAnswer = whenChanged((report) => {
    if (page > 1 && !report.columns.length) return location.replace(path);
    const none = h("p.muted", {}, _("No homework has been set."));
    fill(table, report.columns.length ? reportTable(report) : none);
    fill(pages, pageLinks(page, report.has_older));
    fill(troubles, hardExercises(report.hardest), commonMistakes(report.mistakes));
  });
  const onError = (error) => {
    if (error.code === "no_such_homework") location.replace(path);
    else if (!error.temporary) return showShutOut(main, error);
  };
  const refresh = poll(`${path}/report?${chosen ? `only=${chosen.id}` : `page=${page}`}`, POLL_MS, {
    onAnswer,
    onError,
  });

  const showNewest = () => (page > 1 ? location.assign(path) : refresh());
  const title = chosen?.title ?? _("Homework");
  const trail = h(
    "p.muted",
    {},
    h("a", { href: classPage }, userText(list.name)),
    chosen && [" · ", h("a", { href: path }, _("All homework"))],
    chosen && ` · ${describeDate(chosen)}`,
  );
  const heading = h("div.class-title", {}, h("h1", { dir: "auto" }, title), trail);
  const tools = h("div.row", {}, chosen ? toolsFor(chosen) : settingButton(showNewest));
  setTitle(title);
  fill(main, h("div.page-head", {}, heading, tools), table, pages, troubles);
});

function pageLinks(page, hasOlder) {
  const link = (label, wanted) => linkButton(label, `${homeworkPath()}?page=${wanted}`);
  return [
    page > 1 && link(_("Newer homework"), page - 1),
    hasOlder && link(_("Older homework"), page + 1),
  ];
}

function toolsFor({ id }) {
  const address = `${homeworkPath()}/${id}`;
  const remove = attempt(async () => {
    if (!(await confirmed(_("Delete this homework, and all work on it?"), _("Delete")))) return;
    await request("DELETE", address);
    location.replace(homeworkPath());
  });
  return [
    linkButton(_("Try it"), address, { symbol: "play" }),
    button(_("Delete"), remove, { symbol: "trash" }),
  ];
}

function hardExercises(hardest) {
  const items = hardest.map(({ homework, exercise, title, picture, side, lines }) => {
    const href = `${homeworkPath()}/${homework}#${encodeURIComponent(exercise)}`;
    const said = lines.map((line) => h("p.muted", {}, line));
    const words = h("div", {}, h("a", { href }, userText(title)), said);
    return h("li", {}, diagram(picture.pieces, side), words);
  });
  return items.length > 0 && section(_("Hardest exercises"), h("ol.troubles", {}, items));
}

function commonMistakes(mistakes) {
  const items = mistakes.map(({ title, text, advice }) =>
    h("li", {}, h("div", {}, h("strong", {}, title), h("p", {}, text), h("p.muted", {}, advice))),
  );
  return items.length > 0 && section(_("Commonest mistakes"), h("ol.troubles", {}, items));
}

// The teacher sets a lesson or puzzles, or goes on to set up a position.

import { attempt } from "../class/parts.js";
import { get, post } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { button, h, linkButton } from "../common/dom.js";
import { choice, field, form } from "../common/forms.js";
import { _, N_ } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { options, select, themeSelect } from "../puzzles/selects.js";
import { dueField, homeworkPath } from "./parts.js";

const COUNTS = [3, 5, 10, 15, 20, 30];
const DIFFICULTIES = { 500: N_("Beginner"), 800: N_("Easy"), 1200: N_("Medium"), 1700: N_("Hard") };

/** `onSet()` hears when there is new homework. */
export function settingButton(onSet) {
  const ask = attempt(() => askForHomework(onSet));
  return button(_("Set homework"), ask, { symbol: "plus", kind: "primary" });
}

async function askForHomework(onSet) {
  const [course, themes] = await Promise.all([get("/lessons"), get("/puzzles/themes")]);
  const formFor = (fields, wanted) =>
    form([fields, dueField()], { label: _("Set it") }, async (values) => {
      const set = await post(homeworkPath(), { ...wanted(values), due: values.due || null });
      dialog.close();
      announce(set.title);
      onSet();
    });
  const panels = {
    lesson: formFor(lessonField(course), ({ lesson }) => ({ kind: "lesson", lesson })),
    puzzles: formFor(puzzleFields(themes), ({ theme, rating, count }) => ({
      kind: "puzzles",
      theme,
      rating: Number(rating),
      count: Number(count),
    })),
    position: positionPanel(),
  };
  const showOnly = (chosen) => {
    for (const [kind, panel] of Object.entries(panels)) panel.hidden = kind !== chosen;
  };
  const kinds = choice("kind", _("What to set"), [
    { value: "lesson", label: _("A lesson") },
    { value: "puzzles", label: _("Puzzles") },
    { value: "position", label: _("My own position") },
  ]);
  kinds.addEventListener("change", ({ target }) => showOnly(target.value));
  showOnly("lesson");
  const dialog = openDialog(_("Set homework"), kinds, Object.values(panels));
}

function lessonField({ chapters }) {
  const groups = chapters.map(({ title: label, lessons }) =>
    h("optgroup", { label }, options(lessons.map(({ id, title }) => [id, title]))),
  );
  return field(_("Lesson"), h("select", { name: "lesson" }, groups));
}

function puzzleFields(themes) {
  const levels = Object.entries(DIFFICULTIES).map(([value, label]) => [value, _(label)]);
  const counts = COUNTS.map((count) => [count, String(count)]);
  return [
    field(_("Theme"), themeSelect(themes), _("Every pupil gets the same puzzles.")),
    h(
      "div.row.even",
      {},
      field(_("Difficulty"), select("rating", levels, "800")),
      field(_("Number of puzzles"), select("count", counts, 5)),
    ),
  ];
}

function positionPanel() {
  return h(
    "div.form",
    {},
    h("p", {}, _("Put the pieces on a board or paste a FEN. Then say what the pupils must do.")),
    linkButton(_("Set up a position"), `${homeworkPath()}/position`, { kind: "primary.large" }),
  );
}

// The teacher sets up a position of their own, and then says what is to be done in it.

import { Editor } from "../analysis/editor.js";
import { getAsMember } from "../class/parts.js";
import { post } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { fill, h } from "../common/dom.js";
import { field, form } from "../common/forms.js";
import { _, N_ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { dueField, homeworkPath } from "./parts.js";
import { SolutionBoard } from "./solution-board.js";

const GOALS = {
  line: N_("Find my solution"),
  mate: N_("Force mate in up to 3 moves"),
  win: N_("Beat the computer"),
  hold: N_("Keep the draw against the computer"),
};

openPage("/classes", async (main) => {
  const list = await getAsMember(main, homeworkPath());
  if (!list) return;
  if (list.role !== "teacher") return location.replace(`/classes/${idInAddress()}`);
  const given = new URLSearchParams(location.search);
  const editor = new Editor(given.get("rules") ?? "standard", [
    { label: _("Set as homework"), go: taskAsker(unusedTitle(list.homework)) },
  ]);
  setTitle(_("Set up a position"));
  await editor.load(given.get("fen"));
  fill(main, editor.element);
});

/** Numbered from the second on, so that untitled positions can be told apart. */
function unusedTitle(homework) {
  const [plain, taken] = [
    _("Your teacher's position"),
    new Set(homework.map(({ title }) => title)),
  ];
  let title = plain;
  for (let number = 2; taken.has(title); number++) title = `${plain} ${number}`;
  return title;
}

/** What was typed stays when the dialog is closed to change the position. */
function taskAsker(defaultTitle) {
  const choices = Object.entries(GOALS).map(([value, label]) => h("option", { value }, _(label)));
  const goal = h("select", {}, choices);
  const title = h("input", {
    name: "title",
    maxlength: 80,
    placeholder: defaultTitle,
  });
  const task = h("input", { name: "task", maxlength: 1000 });
  const fields = [
    field(_("Title"), title),
    field(_("Your words for the task (optional)"), task),
    dueField(),
  ];
  return ({ fen, rules, turn }) => {
    const solution = new SolutionBoard(fen, rules, turn);
    goal.onchange = () => (solution.element.hidden = goal.value !== "line");
    goal.onchange();
    const submit = async (values) => {
      const set = await post(homeworkPath(), {
        kind: "position",
        fen,
        rules,
        goal: goal.value,
        solution: solution.moves,
        task: values.task,
        title: values.title.trim() || title.placeholder,
        due: values.due || null,
      });
      location.replace(`${homeworkPath()}?only=${set.id}`);
    };
    const label = turn === "white" ? _("Goal for White") : _("Goal for Black");
    const rest = form(fields, { label: _("Set it") }, submit);
    openDialog(_("Set as homework"), field(label, goal), solution.element, rest);
  };
}

// A lesson: its text, then its exercises, then the way on. The address ends in the exercise's name.

import { Board } from "../board/board.js";
import { button, fill, h, icon, linkButton } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { setTitle } from "../common/shell.js";
import { ExerciseBoard } from "./exercise-board.js";

const END = "-end"; // no exercise's name begins with a hyphen

/**
 * Answers are posted under `base` and the exercise's ID. The end shows `praise` if all is solved,
 * and the links `onward`, each `[label, address]`. A lesson without text begins with an exercise.
 */
export function showLesson(main, lesson, { base, praise, onward }) {
  const steps = h("nav.steps", { "aria-label": _("Exercises") });
  const stage = h("div");
  setTitle(lesson.title);
  fill(main, h("div.lesson", {}, h("header", {}, h("h1", {}, lesson.title), steps), stage));

  const show = () => {
    const place = decodeURIComponent(location.hash.slice(1));
    const exercise = lesson.exercises.find(({ name }) => name === place);
    if (!(exercise || place === END || lesson.text)) {
      return location.replace(`#${firstToDo(lesson).name}`);
    }
    const drawSteps = () => fill(steps, stepLinks(lesson, exercise, place));
    drawSteps();
    if (exercise) return showExercise(stage, lesson, exercise, { base, drawSteps });
    fill(stage, place === END ? summary(lesson, { praise, onward }) : introduction(lesson));
    stage.querySelector(".primary").focus({ preventScroll: true });
  };
  addEventListener("hashchange", show);
  show();
}

function goTo(place) {
  location.hash = place;
}

function firstToDo({ exercises }) {
  return exercises.find(({ solved }) => !solved) ?? exercises[0];
}

function stepLinks(lesson, current, place) {
  const textShown = !current && place !== END;
  const label = _("Read the lesson");
  return [
    lesson.text &&
      h("a", { href: "#", "aria-label": label, "aria-current": textShown && "step" }, "?"),
    lesson.exercises.map((exercise, index) => {
      const facts = { number: index + 1 };
      const attributes = {
        href: `#${exercise.name}`,
        "aria-current": exercise === current && "step",
        "aria-label": exercise.solved
          ? _("Exercise {number}, solved", facts)
          : _("Exercise {number}", facts),
      };
      return h(exercise.solved ? "a.solved" : "a", attributes, String(index + 1));
    }),
  ];
}

function introduction(lesson) {
  const { text, diagram } = lesson;
  const board = new Board();
  if (diagram) board.show(diagram);
  const first = firstToDo(lesson);
  const start = button(_("Try it"), () => goTo(first.name), { kind: "primary", symbol: "next" });
  return h(
    diagram ? "div.exercise.introduction" : "div.lesson-card",
    {},
    h("p.task", {}, text),
    diagram && board.element,
    h("div.response", {}, h("div.row.even", {}, start)),
  );
}

function showExercise(stage, lesson, exercise, { base, drawSteps }) {
  const address = location.href;
  const board = new ExerciseBoard(exercise, {
    path: `${base}/${exercise.id}`,
    // Kept with the history entry, so that a game in progress survives a reload.
    resumed: exercise.resumed ?? history.state,
    onState: (state) => {
      exercise.resumed = state;
      if (location.href === address) history.replaceState(state, "");
    },
    onAnswer: ({ verdict }) => {
      exercise.solved ||= verdict === "solved";
      if (board.element.isConnected) drawSteps();
    },
    onNext: () => goTo(lesson.exercises[lesson.exercises.indexOf(exercise) + 1]?.name ?? END),
  });
  fill(stage, board.element);
  board.focus();
}

function summary({ exercises }, { praise, onward }) {
  const left = exercises.filter(({ solved }) => !solved);
  const facts = { solved: exercises.length - left.length, count: exercises.length };
  const links = [left.length > 0 && [_("Solve the rest"), `#${left[0].name}`], ...onward];
  return h(
    "div.lesson-card.summary",
    {},
    icon(left.length ? "flag" : "trophy"),
    h("h2", {}, left.length ? _("Some exercises are left") : praise),
    h("p", {}, _("You solved {solved} of {count} exercises.", facts)),
    links
      .filter(Boolean)
      .map(([label, href], index) =>
        linkButton(label, href, { kind: index ? "plain" : "primary" }),
      ),
  );
}

// The mistakes that are due: the exercises, then the puzzles and blunders.

import { get } from "../common/api.js";
import { fill } from "../common/dom.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { openPage } from "../common/shell.js";
import { ExerciseBoard } from "../learn/exercise-board.js";
import { frameIn } from "./frame.js";
import { PuzzleBoard } from "./puzzle-board.js";

openPage("/learn", async (main) => {
  await becomeVisitor();
  const { exercises, due } = await get("/today");
  const { stage, show } = frameIn(main);
  for (const [index, { id, title }] of exercises.entries()) {
    const exercise = await get(`/lessons/${id}`);
    show({ title, standing: _("{count} left today", { count: due - index }) });
    await new Promise((onNext) => showExercise(stage, exercise, onNext));
  }
  const onEnd = () => location.replace("/today");
  const board = new PuzzleBoard("cards", {}, { onShow: show, onEnd });
  fill(stage, board.element);
  await board.open();
});

function showExercise(stage, exercise, onNext) {
  const board = new ExerciseBoard(exercise, { onNext, onSkip: onNext });
  fill(stage, board.element);
  board.focus();
}

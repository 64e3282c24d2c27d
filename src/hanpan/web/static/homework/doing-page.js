// One piece of homework, as a pupil does it or the teacher tries it.

import { getAsMember } from "../class/parts.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage } from "../common/shell.js";
import { showLesson } from "../learn/lesson.js";
import { homeworkPath } from "./parts.js";

openPage("/classes", async (main) => {
  const homework = await getAsMember(main, location.pathname);
  if (!homework) return;
  const { next } = homework;
  const onward = [
    next && [_("Next homework: {title}", next), `${homeworkPath()}/${next.id}`],
    [_("Back to the class"), `/classes/${idInAddress()}`],
  ];
  showLesson(main, homework, { base: homeworkPath(), praise: _("Homework done!"), onward });
});

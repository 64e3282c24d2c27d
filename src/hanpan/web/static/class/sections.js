// The sections of a class's page, in order.
//
// Each is `(view, page)`, and gives an element, false for none, or a promise of either. `view` is
// the class as `GET /api/classes/{id}` gives it. `page.follow(listener)` calls back with the view
// at first and whenever it changes; `page.refresh()` fetches it after a change.

import { homeworkSection } from "../homework/section.js";
import { tournamentsSection } from "../tournament/section.js";
import { codeSection } from "./code.js";
import { pickingSection } from "./picking.js";
import { rosterSection } from "./roster.js";
import { settingsSection } from "./settings.js";
import { waitingSection } from "./waiting.js";

const forTeacher = (section) => (view, page) => view.role === "teacher" && section(view, page);
const forPupil = (section) => (view, page) => view.role === "pupil" && section(view, page);

export const SECTIONS = [
  forPupil(waitingSection),
  forTeacher(codeSection),
  forTeacher(rosterSection),
  homeworkSection,
  tournamentsSection,
  forTeacher(pickingSection),
  forTeacher(settingsSection),
];

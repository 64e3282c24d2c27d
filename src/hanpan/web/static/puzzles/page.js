// Rated puzzles, with the choice of theme and difficulty in the address; or a streak.

import { get } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { field } from "../common/forms.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage } from "../common/shell.js";
import { learningTabs } from "../learn/tabs.js";
import { frameIn } from "./frame.js";
import { PuzzleBoard } from "./puzzle-board.js";
import { select, themeSelect } from "./selects.js";

const RATINGS = [500, 800, 1100, 1400, 1700, 2000];

openPage("/learn", async (main) => {
  const streak = idInAddress() === "streak";
  const query = new URLSearchParams(location.search);
  const choice = { theme: query.get("theme") ?? "", rating: Number(query.get("rating")) || null };
  await becomeVisitor();
  const note = streak
    ? _("The puzzles grow harder as you go. One wrong move ends the streak.")
    : h("a", { href: "/learn/check" }, _("New to check and checkmate? Learn them first."));
  const extras = [!streak && chooser(await get("/puzzles/themes"), choice), learningTabs()];
  const { stage, show } = frameIn(main);
  const mode = streak ? "streak" : "rated";
  const board = new PuzzleBoard(mode, choice, { onShow: show, note, extras });
  fill(stage, board.element);
  await board.open();
});

/** A form, so that a keyboard can go through a list without leaving the page at each entry. */
function chooser(themes, { theme, rating }) {
  const ratings = [["", _("At my level")], ...RATINGS.map((value) => [value, String(value)])];
  return h(
    "details.more",
    {},
    h("summary", {}, _("Choose a theme or difficulty")),
    h(
      "form.chooser",
      { onsubmit: showChosen },
      field(_("Theme"), themeSelect(themes, theme)),
      field(_("Difficulty"), select("rating", ratings, rating)),
      h("button.button.plain", {}, _("Show these puzzles")),
    ),
  );
}

function showChosen(event) {
  event.preventDefault();
  const chosen = [...new FormData(event.target)].filter(([_name, value]) => value);
  location.assign(chosen.length ? `/puzzles?${new URLSearchParams(chosen)}` : "/puzzles");
}

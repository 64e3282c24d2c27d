// A race among a class's pupils, which starts at once. The address may give a number of `teams`.

import { post } from "../common/api.js";
import { withListIsolated } from "../common/direction.js";
import { button, h, linkButton, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { Show } from "../race/show.js";
import { awayToday } from "./away.js";
import { attempt, getAsMember } from "./parts.js";

openPage("/classes", async (main) => {
  const path = `/classes/${idInAddress()}`;
  const teams = Number(new URLSearchParams(location.search).get("teams")) || null;
  const view = await getAsMember(main, path);
  if (!view) return;
  const { id, name, pupils } = view;
  setTitle(`${_("Car race")} · ${name}`);

  /** The server keeps no such race, so the tab does: a reload must not pick someone else. */
  async function run(away) {
    const answer = await post(`${path}/races`, { teams, away });
    const kept = { race: { ...answer, id: answer.seed }, away };
    history.replaceState({ ...history.state, kept }, "");
    show(kept);
  }

  function show({ race, away }) {
    const picked = pupils.filter((pupil) => race.picked.includes(pupil.name));
    const rest = attempt(() => run([...away, ...picked.map((pupil) => pupil.id)]));
    const again = attempt(() => run(awayToday(id)));
    const actions = () => [
      linkButton(_("Back to the class"), path, { symbol: "back" }),
      !teams && race.cars.length > 1 && button(_("Race the rest"), rest, { symbol: "people" }),
      button(_("Race again"), again, { symbol: "again", kind: "primary" }),
    ];
    const details = () => teams && teamList(name, race);
    new Show(race, { actions, details }).open(main);
  }

  if (history.state?.kept) show(history.state.kept);
  else await run(awayToday(id));
});

/** The stage has no room for all of a large class. This is also what gets printed. */
function teamList(className, { sentence }) {
  const lines = sentence.split("\n").map((line) => h("p.outcomes", {}, withListIsolated(line)));
  return h(
    "div.results",
    {},
    h("section.card.printed", {}, h("h2", {}, userText(className)), lines),
  );
}

import { get, post } from "../common/api.js";
import { button, fill, h } from "../common/dom.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { recall, remember, visit } from "../common/storage.js";
import { draftOf, draftToEdit, runRace } from "./drafts.js";
import { enterFullScreenIfWanted } from "./full-screen.js";
import { chosenNames, isFullOrder } from "./podium.js";
import { hasReserves, results } from "./results.js";
import { setup } from "./setup.js";
import { Show } from "./show.js";

openPage("/race", async (main) => {
  setTitle(_("Car race"));
  addEventListener("popstate", () => location.reload());
  await recognise();
  if (idInAddress()) await watch(main, await get(`/races/${idInAddress()}`));
  else fill(main, wayBack(main), raceForm(main));
});

function raceForm(main) {
  return setup((values) => start(main, values), {
    title: _("Set up a race"),
    intro: _("Must everyone be able to check it?"),
    other: h("a", { href: "/draws" }, _("Hold a public draw")),
    action: { label: _("Start the race"), symbol: "flag" },
  });
}

/** The page is not left, since that would end full screen and, in some browsers, the sound. */
async function start(main, values) {
  const race = await runRace(values);
  if (values.fromForm) enterFullScreenIfWanted();
  remember("last-race", { id: race.id, reached: null });
  history.pushState(history.state, "", `/races/${race.id}`);
  watch(main, race);
}

/** To the latest race that was started here, at the point that its show had reached. */
function wayBack(main) {
  const show = recall("last-race");
  const resume = async () => {
    try {
      const race = await get(`/races/${show.id}`);
      history.pushState({ ...history.state, show }, "", `/races/${race.id}`);
      watch(main, race);
    } catch (error) {
      toast(error.message);
    }
  };
  const label = _("Back to the last race");
  return show && h("div.way-back", {}, button(label, resume, { symbol: "trophy" }));
}

function watch(main, race) {
  const canReplace = race.mine && hasReserves(race);
  const show = new Show(race, {
    details: (race) => results(race, (changed) => show.update(changed)),
    actions: (race) => actions(main, race),
    replace: canReplace && ((name) => post(`/races/${race.id}/absences`, { absent: [name] })),
    onProgress: (progress) =>
      recall("last-race")?.id === race.id && remember("last-race", progress),
  });
  return show.open(main);
}

function actions(main, race) {
  const names = race.cars.map((car) => car.name);
  const gone = new Set([...chosenNames(race), ...race.absent]);
  const others = names.filter((name) => !gone.has(name));
  const raceAmong = (entrants) => () =>
    start(main, draftOf(race, entrants)).catch((error) => toast(error.message));
  const edit = () => {
    remember("race", draftToEdit(race));
    visit("/race");
  };
  return [
    button(_("Edit"), edit, { symbol: "edit" }),
    others.length > 0 &&
      !race.group &&
      !isFullOrder(race) &&
      button(_("Race the rest"), raceAmong(others), { symbol: "people" }),
    button(race.group ? _("Next turn") : _("Race again"), raceAmong(names), {
      symbol: "again",
      kind: "primary",
    }),
  ];
}

import { get, post } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { hasReserves, results } from "../race/results.js";
import { Show } from "../race/show.js";
import { poster, printedHead, proofCard, titleOf, whyItIsFair } from "./announcement.js";
import { Countdown } from "./countdown.js";
import { followHost, leadGuests } from "./pace.js";
import { chancesCard, outcomesCard } from "./people.js";
import { noteSighting } from "./sightings.js";
import { StatusWatcher } from "./status.js";

const FEW_PEOPLE = 20; // who can be found in the table without a search

openPage("/race", async (main) => {
  await recognise();
  const path = `/draws/${idInAddress()}`;
  const draw = await get(path);
  const watcher = new StatusWatcher(path, await get(`${path}/status`));
  const warning = changeWarning(draw, noteSighting(draw, watcher.drawn));
  setTitle(titleOf(draw));
  const countdown = new Countdown(draw, watcher);
  const cards = [
    poster(draw, countdown.element),
    chancesCard(draw.chances),
    !draw.rehearsal && whyItIsFair(draw),
  ];
  fill(main, warning, h("div.draw-cards", {}, cards));
  await showOf(draw, await countdown.run()).open(main, warning);
});

/** The host's screen tells the server which prize it shows, and the guests' screens follow. */
function showOf(draw, race) {
  const path = `/draws/${draw.id}`;
  const cards = (race) => [
    proofCard(draw, race),
    race.cars.length > FEW_PEOPLE && outcomesCard(race),
  ];
  const hasPrizes = race.prizes.length > 0;
  const options = { path, cards, printedHead: () => printedHead(draw) };
  const show = new Show(race, {
    details: (race) => results(race, (changed) => show.update(changed), options),
    replace:
      race.mine && hasReserves(race) && ((name) => post(`${path}/absences`, { absent: [name] })),
    onProgress: hasPrizes && race.mine ? leadGuests(path) : undefined,
  });
  if ((hasPrizes || hasReserves(race)) && !race.mine) followHost(path, show, race);
  return show;
}

function changeWarning(draw, seen) {
  if (!seen || seen.fingerprint === draw.fingerprint) return null;
  const warning = _("This draw has been changed! Its fingerprint was {fingerprint}.", seen);
  return h("p.problem", { role: "alert" }, warning);
}

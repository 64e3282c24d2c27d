import { h, setVariables, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { carPicture, paintOf } from "./cars.js";
import { fitHeight, fitWidth } from "./fitting.js";

const STEPS = 3;
const CARS_ON_A_STEP = 3;
const NAMES_IN_HEADLINE = 12;
const NAMES_IN_ORDER = 40;
const NAMES_ON_A_BOARD = 48;
const CONFETTI = 48;

export function isFullOrder({ pick, last, cars, prizes }) {
  return !last && !prizes.length && pick === cars.length && pick > 1;
}

/** The names that the race was held to find. */
export function chosenNames(race) {
  if (isFullOrder(race)) return race.picked.slice(0, 1);
  return race.pick ? race.picked : race.winners;
}

/** The cars with their lanes, from the first place to the last. */
export function byPlace({ cars }) {
  return cars.map((car, lane) => ({ ...car, lane })).sort((one, other) => one.place - other.place);
}

export function podium(race) {
  if (race.prizes.length) return board(race.prizes.map(({ prize, names }) => [prize, names]));
  if (race.teams.length) {
    return board(race.teams.map((team, at) => [_("Team {number}", { number: at + 1 }), team]));
  }
  const present = byPlace(race).filter(({ name }) => !race.absent.includes(name));
  // Those picked from the back get the podium to themselves, with the very last on top.
  const cars = race.last ? present.slice(-race.pick).reverse() : present;
  const places = [...new Set(cars.map((car) => car.place))]
    .filter((place) => race.last || place <= STEPS + race.absent.length)
    .slice(0, STEPS);
  const steps = places.map((place) =>
    step(
      place,
      cars.filter((car) => car.place === place),
    ),
  );

  return h(
    "div.ceremony",
    {},
    confetti(),
    h("div.headline", {}, isFullOrder(race) ? fullOrder(race.picked) : headline(race)),
    h("ol.podium", {}, steps),
  );
}

/** Prizes or teams, each a title and its names. The table below has those that don't fit. */
function board(groups) {
  const shown = groups.slice(0, NAMES_ON_A_BOARD / 4);
  const most = Math.floor(NAMES_ON_A_BOARD / shown.length);
  const items = shown.map(([title, names]) =>
    h("li", {}, h("b", {}, userText(title)), h("p", {}, nameList(names, most))),
  );
  const count = groups.length - shown.length;
  const list = h(
    "ul.awards",
    {},
    items,
    count > 0 && h("li", {}, _("and {count} more", { count })),
  );
  const texts = [...list.querySelectorAll("bdi")].map((text) => text.textContent);
  return h("div.ceremony.board-of-awards", {}, confetti(), fitHeight(fitWidth(list, texts)));
}

function headline(race) {
  const chosen = chosenNames(race);
  const names = h("h2", {}, nameList(chosen, NAMES_IN_HEADLINE));
  return [h("p", {}, title(race, chosen.length)), fitWidth(names)];
}

/** As much of the order as a wall can show; the table below has it all. */
function fullOrder(names) {
  const items = names
    .slice(0, NAMES_IN_ORDER)
    .map((name, index) => h("li", {}, h("b", {}, index + 1), " ", userText(name)));
  const count = names.length - items.length;
  const order = h(
    "ol.order",
    {},
    items,
    count > 0 && h("li", {}, _("and {count} more", { count })),
  );
  // Each item is as wide as its text and a few letters more, and they must all share one area.
  return setVariables(order, { scale: (order.textContent.length + 3 * items.length) ** -0.5 });
}

function title(race, count) {
  if (race.last) return _("Picked from the back");

  return race.pick ? _("Picked") : ngettext("Winner", "Winners", count);
}

function step(place, cars) {
  const pictures = cars.slice(0, CARS_ON_A_STEP).map(({ lane }) => carPicture(lane));
  const names = cars.map((car) => car.name);
  return h(
    "li.step",
    {},
    h("div.step-cars", {}, pictures),
    h("div.plinth", {}, h("strong", {}, place), h("span", {}, nameList(names, CARS_ON_A_STEP))),
  );
}

function nameList(names, most) {
  const comma = names.some((name) => name.includes(",")) ? " · " : ", "; // as in `Kim, Minsu`
  const shown = names
    .slice(0, most)
    .map((name, index, all) => [
      h("span.listed", {}, userText(name), index < all.length - 1 && comma.trimEnd()),
      index < all.length - 1 && " ",
    ]);
  const count = names.length - most;
  return [shown, count > 0 && [" ", _("and {count} more", { count })]];
}

export function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_scrap, index) =>
    setVariables(h("i"), { paint: paintOf(index), x: Math.random(), lag: Math.random() }),
  );
  return h("div.confetti", { "aria-hidden": "true" }, scraps);
}

import { post } from "../common/api.js";
import { withListIsolated } from "../common/direction.js";
import { button, fill, h, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { copyField, download, reachNote } from "../common/sharing.js";
import { settings } from "../common/shell.js";
import { carPicture } from "./cars.js";
import { byPlace, chosenNames } from "./podium.js";

const MOST_SHOWN_WHOLE = 100;
const FIRST_ROWS = 20; // of a longer table, since a phone has the result file and the link below it

/**
 * Every car's place, and ways to keep it. `onChange(race)` follows the replacing of a winner.
 * A public draw gives its own `path` in the API, `cards(race)` to stand beside the table, and
 * `printedHead()` to stand above it on paper.
 */
export function results(race, onChange, options = {}) {
  const { path = `/races/${race.id}`, cards = shareCard, printedHead } = options;
  const element = h("div.results");
  const keep = (race) => [cards(race), keepCard(race, `${path}/result`)];
  const show = (race) =>
    fill(
      element,
      standings(race, race.mine && mark, printedHead?.()),
      h("div.keeping", {}, keep(race)),
    );

  async function mark(name, absent) {
    try {
      const changed = await post(`${path}/absences`, {
        [absent ? "absent" : "present"]: [name],
      });
      show(changed);
      onChange(changed);
      announce(changed.sentence);
      const row = [...element.querySelectorAll("tr")].find((row) => row.dataset.name === name);
      row?.querySelector("button")?.focus();
    } catch (error) {
      toast(error.message);
    }
  }

  return show(race);
}

/** Whether anyone could take the pick of a winner who is absent. */
export function hasReserves({ pick, cars, group }) {
  return Boolean(pick && (pick < cars.length || group));
}

function shareCard(race) {
  return h(
    "section.card",
    {},
    h("h2", {}, _("Share this race")),
    copyField(_("Link that replays it"), `${settings.share_url}/races/${race.id}`),
    reachNote(),
    copyField(_("Seed"), race.seed),
    h("small", {}, _("The same names, rounds and seed give the same race, in the console too.")),
  );
}

/** Copying, saving and printing. The API has the files at `path` with an extension. */
function keepCard(race, path) {
  const save = (label, kind) =>
    button(label, () => download(`${path}.${kind}`, `hanpan-race.${kind}`), { symbol: "download" });
  return h(
    "section.card",
    {},
    h("h2", {}, _("Keep the result")),
    copyField(_("As text"), race.text),
    h(
      "div.row.even",
      {},
      save("Excel", "xlsx"),
      save("CSV", "csv"),
      button(_("Print"), () => print()),
    ),
  );
}

/** The table, which is also what gets printed. With `mark(name, absent)`, winners can be replaced. */
function standings(race, mark, printedHead) {
  const cars = byPlace(race);
  const rows = h("tbody");
  const showAll = () => {
    fill(rows, cars.map(rowMaker(race, mark)));
    more.hidden = true;
  };
  const shown = cars.length > MOST_SHOWN_WHOLE ? FIRST_ROWS : cars.length;
  const first = cars.filter((car, at) => at < shown || (car.outcome && !race.teams.length));
  const more = button(_("Show all {count:,}", { count: cars.length }), showAll);
  more.hidden = first.length === cars.length;
  fill(rows, first.map(rowMaker(race, mark)));
  addEventListener("beforeprint", () => rows.isConnected && showAll());
  const heads = [_("Place"), _("Name"), _("Steps"), _("Outcome")];
  const head = h(
    "tr",
    {},
    heads.slice(0, hasOutcomes(race) ? 4 : 3).map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "section.card.printed",
    {},
    printedHead,
    h("h2", {}, _("Finishing order")),
    race.prizes.length + race.teams.length > 0 &&
      h("p.outcomes", {}, withListIsolated(race.sentence)),
    race.notes.length > 0 && h("p.outcomes.muted", {}, withListIsolated(race.notes.join("\n"))),
    h("table.standings", {}, h("thead", {}, head), rows),
    more,
    race.extra_rounds.length > 0 && h("small", {}, _("Level cars raced on to settle the places.")),
    h("small.print-only", {}, _("Seed : {seed}", race)),
  );
}

function hasOutcomes({ cars }) {
  return cars.some((car) => car.outcome);
}

function rowMaker(race, mark) {
  const chosen = new Set(race.teams.length ? [] : chosenNames(race));
  const absent = new Set(race.absent);
  const withOutcomes = hasOutcomes(race);
  const replaceable = mark && hasReserves(race);
  const action = (name) => {
    if (mark && absent.has(name)) return button(_("Is here"), () => mark(name, false));
    return replaceable && chosen.has(name) && button(_("Not here"), () => mark(name, true));
  };
  return ({ place, lane, name, tickets, position, outcome }) =>
    h(
      chosen.has(name) ? "tr.chosen" : "tr",
      { "data-name": name },
      h("td", {}, place),
      h(
        "th",
        { scope: "row" },
        carPicture(lane),
        userText(name),
        tickets > 1 && h("small", {}, `×${tickets}`),
      ),
      h("td", {}, position),
      withOutcomes && h("td.outcome", {}, h("div", {}, userText(outcome), action(name))),
    );
}

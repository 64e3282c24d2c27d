import { post } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { choice, field, form } from "../common/forms.js";
import { _, ngettext } from "../common/messages.js";
import { settings } from "../common/shell.js";
import { recall, remember } from "../common/storage.js";
import { isFullOrder } from "./podium.js";
import { sampleNames } from "./sample.js";
import { Track } from "./track.js";

const PREVIEWED_CARS = 12;
const FIRST_DRAFT = { names: "", rounds: "10", goal: "front", count: "1" };

/** The form's values that would set up this race again, among the given names. */
export function draftOf(race, names) {
  const goal = race.last ? "back" : isFullOrder(race) ? "order" : race.pick ? "front" : "furthest";
  const count = goal === "order" ? 1 : Math.min(race.pick ?? 1, names.length);
  return { names: names.join("\n"), rounds: race.rounds, goal, count, long: true };
}

/** Have the server run a race. */
export function runRace({ names, rounds, goal, count, long, seed }) {
  return post("/races", {
    names,
    rounds: wholeNumber(rounds, _("The number of rounds must be a whole number from 1 up.")),
    order: goal === "order",
    last: goal === "back",
    ...(isCounted(goal) && {
      pick: wholeNumber(count, _("The number to pick must be a whole number from 1 up.")),
    }),
    ...(long && { max_name: settings.longest_player_name }),
    ...(seed && { seed }),
  });
}

/** The form and its preview. `start(values)` may fail, and the form then says why. */
export function setup(start) {
  const draft = recall("race", FIRST_DRAFT);
  const number = (name) => h("input", { name, value: draft[name], inputmode: "numeric" });
  const placeholder = sampleNames().join("\n");
  const names = h("textarea", { name: "names", rows: 5, placeholder }, draft.names);
  const count = field(_("How many to pick"), number("count"));
  const longest = { count: settings.longest_player_name };
  const fields = [
    field(_("Names"), names, _("One to a line, or with commas between them.")),
    h(
      "label.tick",
      {},
      h("input", { type: "checkbox", name: "long", checked: Boolean(draft.long) }),
      _("Allow long names, up to {count} characters", longest),
    ),
    goalChoice(draft.goal),
    h("div.numbers", {}, field(_("Rounds"), number("rounds")), count),
    h(
      "details.more",
      {},
      h("summary.label", {}, _("More options")),
      field(
        _("Seed"),
        h("input", { name: "seed" }),
        _("The same seed always gives the same race."),
      ),
    ),
  ];
  const entry = form(fields, { label: _("Start the race"), symbol: "flag" }, start);
  const preview = h("div.preview");
  const follow = () => {
    const values = Object.fromEntries(new FormData(entry));
    count.hidden = !isCounted(values.goal);
    fill(preview, startingGrid(values.names));
    return values;
  };
  entry.addEventListener("input", () => remember("race", follow()));
  follow();
  const card = h("div.card", {}, h("h1", {}, _("Set up a race")), entry);
  return h("div.race-setup", {}, card, preview);
}

function goalChoice(chosen) {
  const options = [
    { value: "front", label: _("The first"), help: _("Level cars race on") },
    { value: "back", label: _("The last"), help: _("For chores and forfeits") },
    { value: "order", label: _("A full order"), help: _("Everyone gets a place") },
    { value: "furthest", label: _("All the leaders"), help: _("Level cars share the win") },
  ];
  return choice("goal", _("What to pick"), options, chosen);
}

function isCounted(goal) {
  return goal === "front" || goal === "back";
}

/** Only enough to send a number; the server says whether it is one that a race can have. */
function wholeNumber(typed, complaint) {
  const digits = String(typed).normalize("NFKC").trim();
  if (!/^\d{1,15}$/.test(digits)) throw new Error(complaint);
  return Number(digits);
}

/** A glimpse of the cars as names are typed. The server reads the list for itself. */
function startingGrid(text) {
  const typed = text
    .split(/[,，、\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const names = typed.length ? typed.slice(0, PREVIEWED_CARS) : sampleNames();
  const rule = _(
    "Each round, every car throws a digit from 0 to 9, and moves one step on 4 or more.",
  );
  const tally = ngettext("{count} car at the start", "{count} cars at the start", typed.length);
  return [
    new Track(names.map((name, lane) => ({ name, lane }))).element,
    h("p.muted", {}, typed.length > 0 && h("strong", {}, tally), rule),
  ];
}

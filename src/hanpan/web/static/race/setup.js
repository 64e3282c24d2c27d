import { fill, h } from "../common/dom.js";
import { choice, field, form } from "../common/forms.js";
import { _ } from "../common/messages.js";
import { ListInput } from "../lists/list-input.js";
import { ChanceTable } from "./chances.js";
import { chancesOf, isCounted, recallDraft, rememberDraft, withRaceOf } from "./drafts.js";
import { fullScreenTick } from "./full-screen.js";
import { GroupPicker } from "./groups.js";
import { PrizeEditor } from "./prize-editor.js";
import { sampleNames } from "./sample.js";
import { Track } from "./track.js";

const PREVIEWED_CARS = 6;

/**
 * The form and its preview. `start(draft, values, doubts)` may fail, and the form then says why.
 * With `drawFields` it is for a public draw, which has no seed, group or shared win.
 */
export function setup(start, { title, intro, other, action, drawFields }) {
  const saved = recallDraft();
  const number = (name) => h("input", { name, value: saved[name], inputmode: "numeric" });
  const count = field(_("How many to pick"), number("count"));
  const teams = field(_("How many teams"), number("teams"));
  const prizes = new PrizeEditor(saved.prizes);
  const chances = new ChanceTable(saved.without, follow);
  const preview = h("div.preview", {}, startingGrid(sampleNames()));
  let listed = null;
  const list = new ListInput({
    placeholder: sampleNames().join("\n"),
    draft: saved.list,
    onChange: (people) => {
      listed = people;
      dismissRefusal();
      follow();
    },
  });
  const groups = drawFields
    ? { id: null, element: list.element }
    : new GroupPicker(saved.group, list, follow);
  const terms = h(
    "div.form",
    { oninput: follow },
    goalChoice(saved.goal, !drawFields),
    prizes.element,
    h("div.numbers", {}, field(_("Rounds"), number("rounds")), count, teams),
    !drawFields && [fullScreenTick(), moreOptions()],
  );
  const head = h("div", {}, h("h1", {}, title), h("p.muted", {}, intro, " ", other));
  const card = h("div.card", {}, head, groups.element, terms, drawFields);
  const entry = form([card, h("div.line-up", {}, chances.element, preview)], action, submit);

  function draftAmong(people) {
    const values = Object.fromEntries(new FormData(entry));
    const { rounds, goal, count, teams } = values;
    const without = chances.sittingOut(people?.names);
    return { group: groups.id, without, rounds, goal, count, teams, prizes: prizes.draft };
  }

  async function submit(values) {
    const people = groups.id ? await groups.people() : await list.people();
    await start(
      { ...draftAmong(people), list: { people }, seed: values.seed, fromForm: true },
      values,
      list.doubts,
    );
  }

  function follow() {
    const people = groups.id ? groups.members : listed;
    const draft = draftAmong(people);
    count.hidden = !isCounted(draft.goal);
    teams.hidden = draft.goal !== "teams";
    prizes.element.hidden = draft.goal !== "prizes";
    rememberDraft(withRaceOf(saved, { ...draft, list: list.draft }));
    const away = new Set(draft.without);
    fill(preview, startingGrid(people?.names.filter((name) => !away.has(name)) ?? sampleNames()));
    chances.show(people, () => chancesOf({ ...draft, list: { people } }));
  }

  /** A refusal floats over the form, so it goes once the host sets about it. */
  function dismissRefusal() {
    fill(entry.querySelector(":scope > .problem"));
  }

  entry.classList.add("race-setup");
  entry.addEventListener("input", dismissRefusal);
  list.element.addEventListener("input", () =>
    rememberDraft({ ...recallDraft(), list: list.draft }),
  );
  follow();
  return entry;
}

function goalChoice(chosen, mayShareWin) {
  const options = [
    { value: "front", label: _("The first"), help: _("Level cars race on") },
    { value: "back", label: _("The last"), help: _("For chores and forfeits") },
    { value: "prizes", label: _("Prizes"), help: _("Nobody wins twice") },
    { value: "teams", label: _("Teams"), help: _("Dealt out in turn") },
    { value: "order", label: _("A full order"), help: _("Everyone gets a place") },
    mayShareWin && {
      value: "furthest",
      label: _("All the leaders"),
      help: _("Level cars share the win"),
    },
  ].filter(Boolean);
  return choice("goal", _("What to pick"), options, chosen);
}

function moreOptions() {
  return h(
    "details.more",
    {},
    h("summary.label", {}, _("More options")),
    field(_("Seed"), h("input", { name: "seed" }), _("The same seed always gives the same race.")),
  );
}

function startingGrid(names) {
  const cars = names.slice(0, PREVIEWED_CARS).map((name, lane) => ({ name, lane }));
  const rule = _(
    "Each round, every car throws a digit from 0 to 9, and moves one step on 4 or more.",
  );
  return [new Track(cars).element, h("p.muted", {}, rule)];
}

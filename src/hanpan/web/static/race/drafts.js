// A draft is the setup form as it is typed: plain data, which the browser remembers.

import { post } from "../common/api.js";
import { becomeVisitor } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { settings } from "../common/shell.js";
import { recall, remember } from "../common/storage.js";
import { draftOfPeople } from "../lists/list-input.js";
import { wholeNumber } from "./numbers.js";
import { isFullOrder } from "./podium.js";
import { readPrizes } from "./prize-editor.js";

const FIRST_DRAFT = {
  group: null,
  without: [],
  rounds: "10",
  goal: "front",
  count: "1",
  teams: "2",
  prizes: [],
};

export function recallDraft() {
  const { names = "", ...draft } = recall("race", {}); // the first release kept the names as text
  const without = draft.day === today() ? draft.without : []; // next week, everyone is back
  return { ...FIRST_DRAFT, list: { text: names }, ...draft, without };
}

export function rememberDraft(draft) {
  remember("race", { ...draft, day: today() });
}

/** A form that is only opened again, as by Back, is still the one that its race came from. */
export function withRaceOf(earlier, draft) {
  const typed = (one) =>
    JSON.stringify([one.list.text, ...Object.keys(FIRST_DRAFT).map((field) => one[field])]);
  return typed(draft) === typed(earlier) ? { ...draft, raceId: earlier.raceId } : draft;
}

/** The draft that would set up this race again, among the given names or else in its group. */
export function draftOf(race, names) {
  const tickets = new Map(race.cars.map((car) => [car.name, car.tickets]));
  const latest = recallDraft();
  const goal = goalOf(race);
  const people = { names, tickets: names.map((name) => tickets.get(name)) };
  return {
    ...latest,
    ...(!race.group && { list: draftOfPeople(people) }),
    raceId: null,
    group: race.group,
    without: race.group && race.group === latest.group ? latest.without : [],
    rounds: race.rounds,
    goal,
    ...(isCounted(goal) && { count: Math.min(race.pick, names.length) }),
    ...(goal === "teams" && { teams: race.teams.length }),
    ...(goal === "prizes" && {
      prizes: race.prizes.map(({ prize, names }) => ({ prize, count: names.length })),
    }),
  };
}

/** The form as it was left, with those who sat out, if this race came from it. */
export function draftToEdit(race) {
  const latest = recallDraft();
  const names = race.cars.map((car) => car.name);
  return latest.raceId === race.id ? latest : draftOf(race, names);
}

/** Have the server run a race. A draft without a group needs `list.people`. */
export async function runRace(draft) {
  const body = { ...termsOf(draft), ...(draft.seed && { seed: draft.seed }) };
  await becomeVisitor();
  const race = await post(draft.group ? `/groups/${draft.group}/races` : "/races", body);
  if (draft.fromForm) rememberDraft({ ...recallDraft(), raceId: race.id });
  return race;
}

export async function chancesOf(draft) {
  const path = draft.group ? `/groups/${draft.group}/chances` : "/races/chances";
  return post(path, termsOf(draft));
}

export function isCounted(goal) {
  return goal === "front" || goal === "back";
}

function today() {
  return new Date().toDateString();
}

function goalOf(race) {
  if (race.prizes.length) return "prizes";
  if (race.teams.length) return "teams";
  if (race.last) return "back";
  if (isFullOrder(race)) return "order";
  return race.pick ? "front" : "furthest";
}

/** The body of a request. Throws an Error that says what is wrong. */
export function termsOf({ group, list, without, rounds, goal, count, teams, prizes }) {
  return {
    ...(!group && peopleTerms(list.people)),
    without,
    rounds: wholeNumber(rounds, _("The number of rounds must be a whole number from 1 up.")),
    order: goal === "order",
    last: goal === "back",
    ...(isCounted(goal) && {
      pick: wholeNumber(count, _("The number to pick must be a whole number from 1 up.")),
    }),
    ...(goal === "teams" && {
      teams: wholeNumber(teams, _("The number of teams must be a whole number from 1 up.")),
    }),
    ...(goal === "prizes" && { prizes: readPrizes(prizes) }),
  };
}

function peopleTerms({ names, tickets }) {
  const weighted = tickets.some((count) => count > 1);
  return { names, ...(weighted && { tickets }), max_name: settings.longest_player_name };
}

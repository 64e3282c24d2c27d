// The tournaments on a class's page, and the dialog that makes one.

import { section } from "../class/parts.js";
import { poll, whenChanged } from "../class/polling.js";
import { post } from "../common/api.js";
import { openDialog } from "../common/dialog.js";
import { button, fill, h, userText } from "../common/dom.js";
import { choice, field, form } from "../common/forms.js";
import { _ } from "../common/messages.js";
import { visit } from "../common/storage.js";
import { clockChoice, rulesChoice } from "../home/new-game.js";
import { SYSTEMS, systemName } from "./words.js";

const POLL_MS = 5000;

export function tournamentsSection({ id, role }) {
  const path = `/classes/${id}/tournaments`;
  const list = h("ul.class-list");
  const teacher = role === "teacher";
  const add = button(_("New tournament"), () => askForTournament(path), { symbol: "trophy" });
  const element = section(_("Tournaments"), list, teacher && h("div.row", {}, add));
  const onAnswer = whenChanged(({ tournaments }) => {
    fill(list, tournaments.map(item)).hidden = tournaments.length === 0;
    element.hidden = list.hidden && !teacher;
  });
  element.hidden = !teacher;
  poll(path, POLL_MS, { onAnswer, onError: (error) => error.temporary });
  return element;
}

function item({ id, name, system, progress }) {
  const facts = h("small", {}, `${systemName(system)} · ${progress}`);
  const words = h("span", {}, h("strong", {}, userText(name)), facts);
  return h("li", {}, h("a.card", { href: `/tournaments/${id}` }, words));
}

function askForTournament(path) {
  const systems = Object.entries(SYSTEMS).map(([value, { name, help }]) => ({
    value,
    label: _(name),
    help: _(help),
  }));
  const places = [
    { value: "screens", label: _("On screens") },
    { value: "wood", label: _("On wooden boards"), help: _("You enter the results") },
  ];
  const count = {
    type: "number",
    name: "rounds",
    min: 1,
    placeholder: _("Enough to find a winner"),
  };
  const rounds = field(_("Number of rounds"), h("input", count));
  const fields = [
    field(_("Name"), h("input", { name: "name", autocomplete: "off", placeholder: _("Optional") })),
    choice("system", _("System"), systems),
    rounds,
    choice("place", _("Where games are played"), places),
    rulesChoice("standard"),
    clockChoice(),
  ];
  const create = async ({ place, rounds, ...terms }) => {
    const count = terms.system === "swiss" && rounds ? Number(rounds) : null;
    const made = await post(path, { ...terms, rounds: count, on_screens: place === "screens" });
    dialog.close();
    visit(`/tournaments/${made.id}`);
  };
  const element = form(fields, { label: _("Make the tournament") }, create);
  element.addEventListener("change", () => {
    rounds.hidden = element.elements.system.value !== "swiss";
  });
  const dialog = openDialog(_("New tournament"), element);
}

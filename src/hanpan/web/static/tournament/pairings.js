// A round's boards, where the teacher enters results.

import { attempt } from "../class/parts.js";
import { request } from "../common/api.js";
import { confirmed } from "../common/dialog.js";
import { withNamesIsolated } from "../common/direction.js";
import { button, h, icon, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { askForResult } from "./results.js";
import { nameHeading, table } from "./table.js";
import { RESULT_TEXTS } from "./words.js";

const PLAYED = ["1-0", "1/2-1/2", "0-1"];

export function pairingsView(state, page) {
  const shown = state.rounds[page.round - 1] ?? state.rounds.at(-1);
  if (!shown) {
    const names = state.standings.map(({ name }) => h("li", {}, userText(name)));
    return [h("h2", {}, _("No round has been paired yet.")), h("ol.entrants", {}, names)];
  }
  const title = _("Round {round}", shown);
  const headings = [_("Board"), nameHeading(_("White")), _("Result"), nameHeading(_("Black"))];
  const rows = shown.games.map((game) => boardRow(state, page, shown.round, game));
  const forfeits = shown.games.some(({ result }) => result && !PLAYED.includes(result));
  return [
    h("div.view-head", {}, h("h2", {}, title), roundChoice(state, page, shown)),
    table("pairings", title, headings, rows),
    shown.notes.map((note) => h("p", {}, withNamesIsolated(note))),
    forfeits && h("small", {}, _("F is a forfeit: the game was not played.")),
    state.teacher && shown === state.rounds.at(-1) && takeBackButton(page, shown),
  ];
}

function roundChoice({ rounds }, page, shown) {
  if (rounds.length < 2) return null;
  const onchange = ({ target }) => {
    page.round = Number(target.value) < rounds.length ? Number(target.value) : null;
    page.redraw();
  };
  const option = (one) =>
    h("option", { value: one.round, selected: one === shown }, _("Round {round}", one));
  const attributes = { onchange, "aria-label": _("Which round"), "data-key": "round" };
  return h("select.screen-only", attributes, rounds.map(option));
}

function boardRow(state, page, round, game) {
  const { id, board, white, black, result } = game;
  const label = _("Open the game on board {board}", game);
  const link = h("a", { href: `/games/${id}`, "aria-label": label }, board, icon("next"));
  const enter = button(
    RESULT_TEXTS[result] ?? _("Enter"),
    () => askForResult(state, page, round, game),
    { "data-key": `board-${board}` },
  );
  enter.classList.toggle("screen-only", !result);
  return h(
    [white, black].includes(state.own_name) ? "tr.own" : "tr",
    {},
    h("th", { scope: "row" }, id ? link : board),
    h("td.name", {}, userText(white)),
    h("td.result", {}, state.teacher ? enter : RESULT_TEXTS[result]),
    h("td.name", {}, userText(black)),
  );
}

function takeBackButton(page, { round, games }) {
  if (games.some(({ result }) => PLAYED.includes(result))) return null;
  const takeBack = async () => {
    const question = _("Take back round {round}? Any moves made in it are lost.", { round });
    if (!(await confirmed(question, _("Take back the round")))) return;
    await request("DELETE", `${page.path}/rounds/${round}`).finally(page.refresh);
  };
  const options = { symbol: "undo", "data-key": "take-back" };
  return h("div.screen-only", {}, button(_("Take back the round"), attempt(takeBack), options));
}

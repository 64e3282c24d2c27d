// The standings and the crosstable. A name leads to the reason for its place.

import { openDialog } from "../common/dialog.js";
import { withNamesIsolated } from "../common/direction.js";
import { h, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { nameHeading, table } from "./table.js";

export function standingsView(state) {
  const title = state.finished ? _("Final standings") : _("Standings");
  const codes = state.tie_breaks.map(({ code }) => code);
  const headings = [_("Ranking"), nameHeading(_("Name")), _("Points"), ...codes];
  const value = (row, code) =>
    h("td", {}, code === "DE" && !row.tie_breaks.DE ? "–" : row.tie_breaks[code]);
  const rows = state.standings.map((row) =>
    playerRow(
      state,
      row,
      null,
      codes.map((code) => value(row, code)),
    ),
  );
  const meaning = ({ code, name, meaning }) =>
    h("div", {}, h("dt", {}, `${code} · ${name}`), h("dd", {}, meaning));
  return [
    h("h2", {}, title),
    h("p.muted.screen-only", {}, _("Tap a name to see why it has that place.")),
    table("standings", title, headings, rows),
    h("p.muted", {}, _("When points are equal, the first of these that differs decides.")),
    h("dl.tie-breaks", {}, state.tie_breaks.map(meaning)),
  ];
}

export function crosstableView(state) {
  const rounds = state.rounds.map(({ round }) => round);
  const headings = [_("Ranking"), _("No."), nameHeading(_("Name")), _("Points"), ...rounds];
  const rows = state.standings.map((row) =>
    playerRow(
      state,
      row,
      h("td", {}, row.number),
      row.rounds.map((cell) => h("td", {}, cell)),
    ),
  );
  return [
    h("h2", {}, _("Crosstable")),
    table(rounds.length > 12 ? "crosstable.wide" : "crosstable", _("Crosstable"), headings, rows),
    h("small", {}, state.crosstable_key),
  ];
}

function playerRow(state, row, beforeName, afterPoints) {
  const explain = () =>
    openDialog(
      row.name,
      row.explanation.map((line) => h("p", {}, withNamesIsolated(line))),
    );
  const attributes = { type: "button", onclick: explain, "data-key": `player-${row.number}` };
  return h(
    row.name === state.own_name ? "tr.own" : "tr",
    {},
    h("td", {}, row.rank),
    beforeName,
    h(
      "th.name",
      { scope: "row" },
      h("button", attributes, userText(row.name)),
      row.status === "withdrawn" && h("small", {}, " ", _("Withdrawn")),
    ),
    h("td.points", {}, row.points),
    afterPoints,
  );
}

// A tournament, for its class. The address names the view after its #.

import { getAsMember, showShutOut, wallLink } from "../class/parts.js";
import { poll, whenChanged } from "../class/polling.js";
import { button, fill, h, userText } from "../common/dom.js";
import { _, N_ } from "../common/messages.js";
import { download } from "../common/sharing.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { rulesName } from "../game/words.js";
import { nextRoundButton } from "./next-round.js";
import { organisingView } from "./organising.js";
import { pairingsView } from "./pairings.js";
import { crosstableView, standingsView } from "./standings.js";
import { systemName } from "./words.js";

const POLL_MS = 3000;
const VIEWS = {
  pairings: { title: N_("Pairings"), draw: pairingsView },
  standings: { title: N_("Standings"), draw: standingsView },
  crosstable: { title: N_("Crosstable"), draw: crosstableView },
  organise: { title: N_("Organise"), draw: organisingView, forTeacher: true },
};

openPage("/classes", async (main) => {
  const path = `/tournaments/${idInAddress()}`;
  let state = await getAsMember(main, path);
  if (!state) return;
  // `round` is the one whose pairings are shown; null for the latest.
  const page = { path, round: null, redraw, refresh: () => refresh() };
  const refresh = poll(path, POLL_MS, {
    onAnswer: whenChanged((latest) => {
      state = latest;
      redraw();
    }, state),
    onError: (error) => error.temporary || showShutOut(main, error),
  });
  addEventListener("hashchange", redraw);
  redraw();

  /** The focus goes back to the control with the same `data-key`, and a table keeps its scroll. */
  function redraw() {
    const key = document.activeElement?.dataset.key;
    const scrolled = main.querySelector(".scrolling")?.scrollLeft ?? 0;
    const shown = shownView(state);
    setTitle(state.name);
    const view = h("section.tournament-view.card", {}, VIEWS[shown].draw(state, page));
    fill(main, heading(state, page), tabs(state, shown), view, takingAway(state, path));
    main.querySelector(".scrolling")?.scrollTo(scrolled, 0);
    main.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
  }
});

function viewsFor(state) {
  return Object.keys(VIEWS).filter((name) => state.teacher || !VIEWS[name].forTeacher);
}

function shownView(state) {
  const named = location.hash.slice(1);
  if (viewsFor(state).includes(named)) return named;
  return state.finished ? "standings" : "pairings";
}

function heading(state, page) {
  const terms = [systemName(state.system), rulesName(state.rules), state.clock].filter(Boolean);
  // A class's first tournament is named after the class.
  const isNamesake = state.name === state.class_name;
  const way = isNamesake ? _("Back to the class") : userText(state.class_name);
  const link = h("a", { href: `/classes/${state.class_id}` }, way);
  const home = h(isNamesake ? "span.screen-only" : "span", {}, link, " · ");
  return h(
    "div.page-head",
    {},
    h(
      "div.tournament-title",
      {},
      h("h1", {}, userText(state.name)),
      h("p.muted", {}, home, terms.join(" · ")),
      h("p.progress-words", {}, state.progress),
    ),
    state.teacher && !state.finished && !state.round_is_on && nextRoundButton(state, page),
    state.on_screens && state.round_is_on && wallLink(state.class_id, "primary.screen-only"),
  );
}

function tabs(state, shown) {
  const tab = (name) => {
    const attributes = {
      href: `#${name}`,
      "data-key": name,
      "aria-current": name === shown && "true",
    };
    return h("a", attributes, _(VIEWS[name].title));
  };
  return h("nav.tournament-tabs", { "aria-label": _("Tournament") }, viewsFor(state).map(tab));
}

function takingAway({ name }, path) {
  const file = (format) =>
    button(format.toUpperCase(), () => download(`${path}/${format}`, `${name}.${format}`), {
      symbol: "download",
      "data-key": format,
    });
  return h(
    "div.row.screen-only",
    {},
    button(_("Print"), () => print(), { "data-key": "print" }),
    ["csv", "pgn", "trf"].map(file),
  );
}

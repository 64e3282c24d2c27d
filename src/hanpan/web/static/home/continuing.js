// Where this person left off: a class, a game, the course, and mistakes that are due again.

import { ownClasses } from "../class/parts.js";
import { get } from "../common/api.js";
import { h, userText } from "../common/dom.js";
import { recognise } from "../common/identity.js";
import { _ } from "../common/messages.js";
import { gameTitle } from "../game/words.js";
import { way } from "./way.js";

/** Someone with nothing to go on with is shown the way to the course. */
export async function continuing() {
  const known = await recognise();
  const found = known ? await Promise.all([schoolClass(), game(), lesson(), cards()]) : [];
  const ways = found.some(Boolean) ? found.filter(Boolean) : [firstLesson()];
  return h("section.continuing.card", { "aria-label": _("What to do next") }, ways.map(way));
}

async function schoolClass() {
  const [first, second] = await ownClasses();
  if (!first) return null;
  const href = second ? "/classes" : `/classes/${first.id}`;
  const help = [first, second].filter(Boolean).map(({ name }) => name);
  return { href, symbol: "people", title: _("Back to the class"), help: userText(help.join(", ")) };
}

async function game() {
  const { games } = await get("/games");
  const open = games.find((each) => !each.outcome && each.mode !== "imported");
  const shown = open ?? games[0];
  if (!shown) return null;
  const title = open ? _("Go on with a game") : _("Your latest game");
  return { href: `/games/${shown.id}`, symbol: "play", title, help: gameTitle(shown) };
}

async function lesson() {
  const { chapters, next } = await get("/lessons");
  const begun = chapters.some(({ lessons }) => lessons.some(({ solved }) => solved));
  if (!begun || !next) return null;
  const href = `/learn/${encodeURIComponent(next.id)}`;
  return { href, symbol: "coach", title: _("Go on with the lessons"), help: next.title };
}

async function cards() {
  const { due, summary } = await get("/today");
  return due ? { href: "/today", symbol: "again", title: _("Today"), help: summary } : null;
}

function firstLesson() {
  const help = _("Never played? Start here");
  return { href: "/learn", symbol: "coach", title: _("Learn chess"), help };
}

// What every page does first: load the settings and the language, and put up the header.

import { piecePicture } from "../board/pieces.js";
import { get } from "./api.js";
import { keepIsolatesOffClipboard } from "./direction.js";
import { button, fill, h, linkButton } from "./dom.js";
import { masthead } from "./masthead.js";
import { _, useCatalogue } from "./messages.js";
import { noticeRegions } from "./notices.js";
import { recall } from "./storage.js";
import { ignoreDoubleTaps } from "./taps.js";

/** The server's `Settings`, once the page has opened. */
export const settings = {};

/** Open a page under the header's link to `section`. `draw(main)` fills it, and may fail. */
export async function openPage(section, draw) {
  const main = h("main", { id: "main", tabindex: -1 });
  ignoreDoubleTaps();
  keepIsolatesOffClipboard();
  try {
    await loadSettings();
    document.body.prepend(masthead(section, main, settings.languages), main, ...noticeRegions);
    await draw(main);
    if (recall("pupil")) import("../class/summons.js").then(({ answerSummons }) => answerSummons());
  } catch (error) {
    if (!main.isConnected) document.body.prepend(main);
    showDeadEnd(main, error);
  }
}

export function setTitle(title) {
  document.title = `${title} · ${_("hanpan")}`;
}

/** The id in an address such as /games/{id}/review. */
export function idInAddress() {
  return location.pathname.split("/")[2];
}

export function showDeadEnd(main, { status, message }) {
  const missing = status === 404;
  const title = missing ? _("This knight is lost") : _("This page cannot be shown");
  setTitle(title);
  fill(
    main,
    h(
      "div.dead-end",
      {},
      piecePicture("wN"),
      h("h1", {}, title),
      h("p.muted", {}, message),
      h(
        "div.row",
        {},
        !missing && button(_("Try again"), () => location.reload()),
        linkButton(_("Go to the start"), "/", { kind: "primary" }),
      ),
    ),
  );
}

async function loadSettings() {
  Object.assign(settings, await get("/settings"));
  const chosen = recall("language");
  const wanted = settings.languages.includes(chosen) ? chosen : settings.language;
  useCatalogue(await get(`/messages/${wanted}`));
  document.documentElement.lang = wanted;
}

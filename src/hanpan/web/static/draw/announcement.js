// The parts of a draw's page that stand before and after the race.

import { button, h, linkButton, userText } from "../common/dom.js";
import { _, ngettext } from "../common/messages.js";
import { copyField, download, reachNote } from "../common/sharing.js";
import { fullScreenButton } from "../race/full-screen.js";
import { fingerprintOf, rehearsalNote, sightingNote } from "./proof.js";
import { moment } from "./times.js";

export function titleOf({ title }) {
  return title || _("Public draw");
}

/** What a projector shows during the countdown. */
export function poster(draw, countdown) {
  const terms = h(
    "section.card.draw-terms",
    {},
    fullScreenButton(),
    h("h1", {}, userText(titleOf(draw))),
    rehearsalNote(draw),
    countdown,
    stakes(draw),
    fingerprintOf(draw),
  );
  const invitation = h(
    "section.card.draw-invitation",
    {},
    h("h2", {}, _("Watch on your phone")),
    h("img.qr", { src: draw.qr, alt: _("The draw's link as a QR code") }),
    copyField(_("Link to this draw"), draw.url),
    reachNote(),
  );
  return [terms, invitation];
}

export function whyItIsFair(draw) {
  const about = _(
    "The list, the tickets, the prizes and the time are locked: any change would give another fingerprint. The race takes its dice from drand, a public beacon whose number for that time nobody can foresee, not even the host.",
  );
  const save = () => download(`/draws/${draw.id}/ticket`, "ticket.json");
  return h(
    "section.card",
    {},
    h("h2", {}, _("Why it is fair")),
    h("p", {}, about),
    h("p", {}, _("Keep a picture of the fingerprint. The result must show the same one.")),
    sightingNote(draw),
    h("div.row", {}, button(_("Download the ticket"), save, { symbol: "download" })),
  );
}

export function proofCard(draw, { absent }) {
  const save = () => download(`/draws/${draw.id}/result`, "result.json");
  return h(
    "section.card",
    {},
    h("h2", {}, _("Check this draw")),
    h("p", {}, _("Anyone can check the result file, here or on a computer of their own.")),
    rehearsalNote(draw),
    fingerprintOf(draw),
    sightingNote(draw),
    absent.length > 0 &&
      h("p", {}, _("The result file has the winners as drawn, before the host replaced anyone.")),
    h(
      "div.row",
      {},
      button(_("Download the result"), save, { symbol: "download", kind: "primary" }),
      linkButton(_("Verify a result"), "/verify", { symbol: "tick" }),
    ),
    copyField(_("Link to this draw"), draw.url),
    reachNote(),
  );
}

/** What tells a printed result from that of any other draw. */
export function printedHead(draw) {
  return h(
    "div.print-only",
    {},
    h("h2", {}, userText(titleOf(draw))),
    h("p", {}, moment(draw.draws_at)),
    h("p", {}, _("Fingerprint"), ": ", draw.fingerprint),
    rehearsalNote(draw),
  );
}

/** The prizes, or else what is picked. */
function stakes(draw) {
  if (!draw.prizes.length) return h("p.stakes", {}, describePick(draw));
  const items = draw.prizes.map(({ prize, count }) =>
    h("li", {}, userText(prize), count > 1 && ` × ${count}`),
  );
  return h("ol.stakes", { "aria-label": _("Prizes") }, items);
}

function describePick({ teams, pick, last, chances }) {
  if (teams) return ngettext("{count} team is drawn.", "{count} teams are drawn.", teams);
  if (pick > 1 && pick === chances.people.length) return _("Everyone gets a place");
  return last
    ? ngettext("The last car is picked.", "The last {count} cars are picked.", pick)
    : ngettext("The first car is picked.", "The first {count} cars are picked.", pick);
}

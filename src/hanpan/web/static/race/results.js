import { h, icon, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { copyField, reachNote } from "../common/sharing.js";
import { settings } from "../common/shell.js";
import { carPicture } from "./cars.js";
import { byPlace, chosenNames } from "./podium.js";

/** Every car's place, and what it takes to see the same race again. */
export function results(race) {
  const chosen = new Set(chosenNames(race));
  const heads = [_("Place"), _("Name"), _("Steps")].map((head) => h("th", { scope: "col" }, head));
  const rows = byPlace(race).map(({ place, lane, name, position }) => {
    const won = chosen.has(name);
    return h(
      won ? "tr.chosen" : "tr",
      {},
      h("td", {}, place),
      h("th", { scope: "row" }, carPicture(lane), userText(name), won && icon("trophy")),
      h("td", {}, position),
    );
  });
  const note = race.extra_rounds.length > 0 && _("Level cars raced on to settle the places.");
  return h(
    "div.results",
    {},
    h(
      "section.card",
      {},
      h("h2", {}, _("Finishing order")),
      h("table.standings", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
      note && h("small", {}, note),
    ),
    h(
      "section.card",
      {},
      h("h2", {}, _("Share this race")),
      copyField(_("Link that replays it"), `${settings.share_url}/races/${race.id}`),
      reachNote(),
      copyField(_("Seed"), race.seed),
      h("small", {}, _("The same names, rounds and seed give the same race, in the console too.")),
    ),
  );
}

import { diagram } from "../board/diagram.js";
import { h } from "../common/dom.js";
import { language } from "../common/messages.js";
import { gameTitle, isWaiting, ownSide, resultText, rulesName, standing } from "../game/words.js";

/** A game in a list: a link to it, with `extra` beside. */
export function gameCard(game, extra) {
  const { outcome, sides, updated } = game;
  const own = ownSide(sides);
  const due = !outcome && game.turn === own && !isWaiting(game);
  const when = new Date(updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = [outcome && resultText(outcome), standing(game, sides)].filter(Boolean).join(" · ");
  return h(
    "li.game-card.card",
    {},
    diagram(game.pieces, own ?? "white"),
    h(
      "div.game-facts",
      {},
      h("a", { href: `/games/${game.id}` }, gameTitle(game)),
      h(due ? "span.tag.due" : "span.tag", {}, state),
      h("small", {}, [rulesName(game.rules), game.clock].filter(Boolean).join(" · ")),
      h("small", {}, h("time", { datetime: updated }, when)),
    ),
    extra,
  );
}

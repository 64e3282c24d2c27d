// All of a class's games, the newest first. `?page=` leads to the older ones.

import { piecePicture } from "../board/pieces.js";
import { fill, h, linkButton, userText } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { gameCard } from "../games/card.js";
import { Pager } from "../games/pager.js";
import { getAsMember, wallLink } from "./parts.js";

const PAGE_SIZE = 24;
const LAST_PAGE = 1e9;

openPage("/classes", async (main) => {
  const path = `/classes/${idInAddress()}`;
  const asked = Number.parseInt(new URLSearchParams(location.search).get("page"), 10) || 1;
  const page = Math.min(Math.max(1, asked), LAST_PAGE);
  const query = `offset=${(page - 1) * PAGE_SIZE}&limit=${PAGE_SIZE}`;
  const view = await getAsMember(main, path);
  const list = view && (await getAsMember(main, `${path}/games?${query}`));
  if (!list) return;
  const pages = Math.max(1, Math.ceil(list.total / PAGE_SIZE));
  if (page > pages) return location.replace(`?page=${pages}`);

  const pager = new Pager((wanted) => location.assign(`?page=${wanted}`));
  pager.show(page, pages);
  const title = _("The class's games");
  const trail = h("p.muted", {}, h("a", { href: path }, userText(view.name)));
  const heading = h("div.class-title", {}, h("h1", {}, title), trail);
  const games = list.total ? h("ul.cards", {}, list.games.map(card)) : noGames(view);
  setTitle(`${title} · ${view.name}`);
  fill(
    main,
    h("div.page-head", {}, heading, wallLink(view.id, list.total ? "plain" : "primary")),
    h("div.shelf", {}, games, pager.element),
  );
});

/** The review is closed while a game is on. */
function card(game) {
  const review = linkButton(_("Review"), `/games/${game.id}/review`, { symbol: "graph" });
  review.classList.add("card-review");
  return gameCard(game, game.outcome && game.ply > 0 && review);
}

function noGames({ role }) {
  const hint =
    role === "teacher"
      ? _("Open the wall and press Start everyone. Every game is then kept here.")
      : _("When your teacher starts a game, this screen goes to it by itself.");
  const title = h("h2", {}, _("No games yet"));
  return h("div.dead-end", {}, piecePicture("wP"), title, h("p.muted", {}, hint));
}

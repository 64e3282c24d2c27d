import { request } from "../common/api.js";
import { button, fill, h, linkButton, setText, setVariables } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { idInAddress, openPage, setTitle } from "../common/shell.js";
import { fullScreenButton } from "../race/full-screen.js";
import { askForEveryone, askForPair, askForResult } from "./pairing.js";
import { attempt, getAsMember, showShutOut } from "./parts.js";
import { poll } from "./polling.js";
import { WallBoard } from "./wall-board.js";

const POLL_MS = 1000;
const BOARD_HEIGHT = 1.3; // with its two names, in board widths
const NARROWEST_BOARD = 150;

openPage("/classes", async (main) => {
  const path = `/classes/${idInAddress()}`;
  const view = await getAsMember(main, path);
  if (!view) return;
  setTitle(`${_("The wall")} · ${view.name}`);

  const teaching = view.role === "teacher";
  const onResult = teaching && ((game) => askForResult(path, game, refresh));
  const [grid, state] = [h("ul.wall"), h("p.wall-state", { role: "status" })];
  let boards = new Map();
  let paused = false;
  const pause = button(
    _("Pause all"),
    attempt(() => request("PATCH", path, { paused: !paused }).then(refresh)),
  );
  const controls = teaching && [
    button(
      _("Pair two"),
      attempt(() => askForPair(path, refresh)),
      { symbol: "plus" },
    ),
    button(_("Start everyone"), () => askForEveryone(path, refresh), { symbol: "people" }),
    pause,
  ];
  const back = linkButton(_("Back to the class"), path, { symbol: "back" });
  const tournament = linkButton(_("To the tournament"), path, { symbol: "trophy", hidden: true });
  const title = h("h1", { dir: "auto" }, view.name);
  const firstStep = teaching
    ? _("Press Start everyone to pair all who have joined, or Pair two to choose the players.")
    : _("When your teacher starts a game, this screen goes to it by itself.");
  const empty = h("p.wall-empty.muted", { hidden: true }, firstStep);
  main.classList.add("wall-page");
  const bar = h("div.wall-bar", {}, title, state, controls, tournament, back, fullScreenButton());
  fill(main, bar, empty, grid);
  addEventListener("resize", () => fit(grid));

  function show(wall) {
    const ids = wall.boards.map((game) => game.id);
    if (`${ids}` !== `${[...boards.keys()]}`) {
      boards = new Map(ids.map((id) => [id, boards.get(id) ?? new WallBoard(id, onResult)]));
      fill(
        grid,
        [...boards.values()].map((board) => board.element),
      );
    }
    for (const game of wall.boards) boards.get(game.id).show(game);
    empty.hidden = ids.length > 0;
    paused = wall.paused;
    setText(pause.lastChild, paused ? _("Go on") : _("Pause all"));
    emphasise(pause, paused);
    tournament.hidden = !wall.tournament;
    if (wall.tournament) tournament.href = `/tournaments/${wall.tournament}`;
    emphasise(tournament, !paused && wall.boards.every((game) => game.outcome));
    state.classList.toggle("urgent", paused);
    setText(state, paused ? _("The games are paused") : progress(wall.boards));
    fit(grid);
  }

  const refresh = poll(`${path}/wall`, POLL_MS, {
    onAnswer: show,
    onError: (error) => {
      if (!error.temporary) return showShutOut(main, error);
      state.classList.add("urgent");
      setText(state, _("Connection lost. Reconnecting…"));
    },
  });
});

/** Mark the button that is the next thing to press. */
function emphasise(control, isNext) {
  control.classList.toggle("primary", isNext);
  control.classList.toggle("plain", !isNext);
}

function progress(games) {
  const facts = { over: games.filter((game) => game.outcome).length, games: games.length };
  return games.length ? _("Finished: {over} of {games}", facts) : _("No game has begun yet.");
}

/** Choose the columns with which all boards are in view, as large as can be. */
function fit(grid) {
  const count = grid.children.length;
  const width = grid.clientWidth;
  const height = innerHeight - grid.getBoundingClientRect().top - scrollY;
  const sizes = Array.from({ length: count }, (_item, index) => {
    const rows = Math.ceil(count / (index + 1));
    return Math.min(width / (index + 1), height / rows / BOARD_HEIGHT);
  });
  const size = Math.floor(Math.max(NARROWEST_BOARD, ...sizes));
  setVariables(grid, { size: `${size}px` });
}

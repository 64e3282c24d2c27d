// How a game and its players are named, wherever they are shown.

import { sideName } from "../board/pieces.js";
import { _ } from "../common/messages.js";

export function playerName(game, side) {
  const { name, level } = game.players[side];
  return level ? _("Computer, level {level}", { level }) : name || sideName(side);
}

export function gameTitle(game) {
  const [white, black] = ["white", "black"].map((side) => playerName(game, side));
  return _("{white} vs {black}", { white, black });
}

export function rulesName(rules) {
  return { capture: _("Capture rules"), standard: _("Standard chess"), chess960: _("Chess960") }[
    rules
  ];
}

export function resultText(outcome) {
  return outcome.result.replaceAll("1/2", "½").replace("-", "–");
}

/** The move that led to a board, with its number: "12… Nf6". */
export function numberedMove({ last_move, move_number, turn }) {
  return `${turn === "black" ? `${move_number}.` : `${move_number - 1}…`} ${last_move.san}`;
}

export function isWaiting(game) {
  return !game.outcome && !(game.players.white.seated && game.players.black.seated);
}

export function isOn(game) {
  return !game.outcome && game.mode !== "imported" && !isWaiting(game);
}

/** The side that someone plays, or null if they play both or neither. */
export function ownSide(sides) {
  return sides.length === 1 ? sides[0] : null;
}

/** How the game stands for someone who plays `sides`. */
export function standing(game, sides) {
  const own = ownSide(sides);
  if (game.outcome) return verdict(game.outcome.winner, own);
  if (game.mode === "imported") return _("Unfinished game");
  if (isWaiting(game)) return _("Waiting for a friend");
  if (game.in_class?.paused) return _("The games are paused");
  if (game.turn === own) return _("Your move");
  if (game.players[game.turn].level) return _("The computer is thinking");
  return game.turn === "white" ? _("White to move") : _("Black to move");
}

function verdict(winner, own) {
  if (!winner) return _("It is a draw");
  if (own) return winner === own ? _("You won") : _("You lost");
  return winner === "white" ? _("White won") : _("Black won");
}

import { get } from "../common/api.js";

/** A game's earlier positions, fetched when someone first looks back. */
export class Past {
  #boards = [];

  async boardAt(game, ply) {
    if (!this.#holds(game, ply))
      ({ boards: this.#boards } = await get(`/games/${game.id}/history`));
    return this.#boards[ply];
  }

  /** After a takeback, the boards at hand may be those of other moves. */
  #holds(game, ply) {
    const same = (san, index) => this.#boards[index + 1].last_move.san === san;
    return ply < this.#boards.length && game.moves.slice(0, ply).every(same);
  }
}

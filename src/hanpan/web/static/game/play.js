import { SIDES } from "../board/pieces.js";
import { post } from "../common/api.js";
import { h } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { setTitle } from "../common/shell.js";
import { visit } from "../common/storage.js";
import { Actions } from "./actions.js";
import { showInvitation, showSharing } from "./links.js";
import { tellNews } from "./news.js";
import { Past } from "./past.js";
import { Status } from "./status.js";
import { Table } from "./table.js";
import { moveEntry } from "./typing.js";
import { gameTitle, isWaiting, ownSide, standing } from "./words.js";

/** A game as one player or watcher has it: the server's latest state, and what they do about it. */
export class Play {
  #game = null;
  #past = new Past();
  #earlier = null; // the position being looked back at
  #planned = null; // a move made ahead of one's turn
  #marks = {}; // a hint's arrow or a refusal's squares, until the next move
  #sentAt = null; // the ply of a move that is on its way to the server
  #invitation = null;

  #status = new Status();
  #message = h("p.problem", { role: "alert" });
  #comment = h("p.comment", { hidden: true, tabindex: 0 });
  #entry = moveEntry((move) => this.#move(move));
  #table = new Table({
    onBrowse: (ply) => this.#attempt(() => this.#browse(ply)),
    onMove: (move) => (this.#canPlan() ? this.#plan(move) : this.#move(move)),
    onRelease: () => this.#planned && this.#plan(null),
  });
  #actions;

  constructor(game) {
    this.#actions = new Actions(game.id, {
      act: (action) => this.#attempt(() => this.#act(action)),
      hint: () => this.#attempt(() => this.#hint()),
      invite: () => this.invite(),
      share: () => showSharing(this.#game),
    });
    const { next, offers, toolbar } = this.#actions;
    const { moveList, stepper } = this.#table;
    this.element = this.#table.layOut(
      h("div.panel-head", {}, this.#status.element, this.#message, offers, next),
      [toolbar, moveList.element, this.#comment, this.#entry, stepper],
    );
    this.update(game);
  }

  /** Take a state from the server, by whichever way it came. */
  update(game) {
    const before = this.#game;
    if (before && game.revision < before.revision) return;
    this.#game = game;
    if (`${game.you.sides}` !== `${before?.you.sides}`) {
      this.#table.turnTo(ownSide(game.you.sides) ?? "white");
    }
    if (before) this.#follow(before, game);
    for (const side of SIDES) this.#table.players[side].clock.set(game.clocks, side);
    this.#table.moveList.write(game);
    this.#status.show(game);
    this.#actions.show(game);
    this.#entry.hidden = !game.you.sides.length || !this.#isOn();
    setTitle(`${standing(game, game.you.sides)} · ${gameTitle(game)}`);
    // The board already shows the move that is on its way.
    if (!this.#sending) this.#draw();
    this.#playPlanned();
  }

  invite() {
    return this.#attempt(async () => {
      const invitation = await post(`/games/${this.#game.id}/invitations`);
      if (isWaiting(this.#game)) this.#invitation = showInvitation(invitation);
    });
  }

  #follow(before, game) {
    tellNews(before, game);
    if (game.ply !== before.ply || !game.outcome !== !before.outcome) {
      this.#say("");
      // A watcher may go on looking back; a player must see that it is their move.
      if (game.you.sides.length || game.ply < before.ply) this.#earlier = null;
    }
    if (game.ply < before.ply || game.outcome) this.#planned = null;
    if (!isWaiting(game)) this.#invitation?.close();
    if (game.rematch && !before.rematch && game.you.sides.length) visit(`/games/${game.rematch}`);
  }

  #draw() {
    const game = this.#game;
    const comment = this.#earlier?.comment ?? "";
    Object.assign(this.#comment, { textContent: comment, hidden: !comment });
    if (this.#earlier) return this.#table.show(game, this.#earlier);
    const hands = game.you.can.includes("move")
      ? { mover: game.turn, legal: game.legal_moves }
      : { mover: this.#canPlan() && ownSide(game.you.sides), planned: this.#planned };
    this.#table.show(game, game, { ...hands, ...this.#marks });
  }

  /** The socket may bring the move back before its own request is answered. */
  get #sending() {
    return this.#sentAt === this.#game.ply;
  }

  #isOn() {
    return !this.#game.outcome && this.#game.mode !== "imported" && !isWaiting(this.#game);
  }

  #canPlan() {
    const own = ownSide(this.#game.you.sides);
    return this.#isOn() && own && (own !== this.#game.turn || this.#sending);
  }

  #plan(move) {
    this.#planned = move;
    if (!this.#sending) this.#draw();
  }

  /** A planned move is played if it turns out legal, with a queen for a promotion. */
  #playPlanned() {
    const { you, legal_moves } = this.#game;
    if (!this.#planned || this.#sending || !you.can.includes("move")) return;
    const move = [this.#planned, `${this.#planned}q`].find((uci) => legal_moves.includes(uci));
    this.#planned = null;
    if (move) this.#move(move);
  }

  /** Resolves to whether the move was accepted. */
  async #move(move) {
    if (this.#sending) return false;
    const { id, ply } = this.#game;
    this.#sentAt = ply;
    const moved = await this.#attempt(async () => {
      this.update(await post(`/games/${id}/moves`, { move, ply }));
    });
    if (this.#sentAt === ply) this.#sentAt = null;
    if (!this.#sending) this.#draw();
    this.#playPlanned();
    return moved;
  }

  async #act(action) {
    const game = await post(`/games/${this.#game.id}/actions`, { action });
    this.update(game);
    const unanswered = action === "offer_draw" && !game.outcome && !game.offers.draw;
    if (unanswered) toast(_("Your offer was declined."));
  }

  async #hint() {
    const { ply, move } = await post(`/games/${this.#game.id}/hint`);
    if (ply !== this.#game.ply) return;
    this.#earlier = null;
    this.#say(_("Hint: {move}", { move: move.words }), { arrow: move.uci });
    this.#draw();
  }

  async #browse(ply) {
    const game = this.#game;
    this.#earlier = ply === game.ply ? null : await this.#past.boardAt(game, ply);
    announce((this.#earlier ?? game).last_move?.words ?? _("First position"));
    this.#draw();
  }

  /** Do something that the server may refuse, and show why if it does. */
  async #attempt(action) {
    try {
      await action();
      return true;
    } catch (error) {
      this.#say(error.message, { culprits: error.squares });
      return false;
    }
  }

  #say(text, marks = {}) {
    this.#message.textContent = text;
    this.#message.classList.toggle("advice", "arrow" in marks);
    this.#marks = marks;
  }
}

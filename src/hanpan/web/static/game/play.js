import { piecesAfter, SIDES } from "../board/pieces.js";
import { post } from "../common/api.js";
import { h } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { setTitle } from "../common/shell.js";
import { visit } from "../common/storage.js";
import { Actions } from "./actions.js";
import { LineNotice, LookingBack, Message } from "./banners.js";
import { Coach } from "./coach.js";
import { showInvitation, showSharing } from "./links.js";
import { notationLink } from "./move-list.js";
import { hasNewOffer, tellNews } from "./news.js";
import { Outbox } from "./outbox.js";
import { Past } from "./past.js";
import { Status } from "./status.js";
import { Table } from "./table.js";
import { moveEntry } from "./typing.js";
import { gameTitle, isOn, isWaiting, ownSide, standing } from "./words.js";

/** A game as one player or watcher has it: the server's latest state, and what they do about it. */
export class Play {
  #game = null;
  #connected = true;
  #past = new Past();
  #earlier = null; // the position being looked back at
  #planned = null; // a premove: one made ahead of one's turn
  #marks = {}; // a hint's arrow or a refusal's squares, until the next move
  #invitation = null;

  #status = new Status();
  #lookingBack = new LookingBack(() => this.#browse(this.#game.ply));
  #message = new Message(() => this.#say(""));
  #coach = new Coach(() => this.#draw());
  #line = new LineNotice();
  #comment = h("p.comment", { hidden: true, tabindex: 0 });
  #entry = moveEntry((move) => this.#send({ move }));
  #table = new Table({
    onBrowse: (ply) => this.#attempt(() => this.#browse(ply)),
    onMove: (move) => (this.#canPlan() ? this.#plan(move) : this.#send({ move })),
    onRelease: () => this.#planned && this.#plan(null),
  });
  #actions;
  #outbox;

  /** `join()` is given for someone who came with an invitation. */
  constructor(game, join) {
    this.#outbox = new Outbox(game.id, {
      onState: (state) => this.update(state),
      onRefusal: (error, { move }) => this.#refused(error, move),
      onChange: () => this.#draw(),
    });
    this.#actions = new Actions(game.id, {
      send: (fields, seen) => this.#send(fields, seen),
      coach: this.#coach.tool,
      hint: () => this.#attempt(() => this.#hint()),
      invite: () => this.invite(),
      join,
      share: () => showSharing(this.#game),
    });
    const { offers, toolbar } = this.#actions;
    const { opening, moveList, stepper } = this.#table;
    const banners = [this.#status, this.#lookingBack, this.#message].map((part) => part.element);
    const head = h("div.panel-head", {}, banners, this.#coach.element, offers);
    const record = [opening.element, moveList.element, this.#comment];
    const rest = [toolbar, record, this.#entry, stepper, notationLink()];
    this.element = this.#table.layOut(head, rest);
    this.element.classList.add("playing");
    this.element.append(this.#line.element);
    this.update(game);
    this.#outbox.sendNow(); // what was left over when the page was last open
  }

  /** Take a state from the server, by whichever way it came. */
  update(game) {
    const before = this.#game;
    if (before && game.revision < before.revision) return;
    this.#game = game;
    this.#outbox.settle(game);
    if (`${game.you.sides}` !== `${before?.you.sides}`) {
      this.#table.turnTo(ownSide(game.you.sides) ?? "white");
    }
    for (const side of SIDES) this.#table.players[side].clock.set(game.clocks, side);
    this.#table.moveList.write(game);
    this.#entry.hidden = !game.you.sides.length || !isOn(game);
    setTitle(`${standing(game, game.you.sides)} · ${gameTitle(game)}`);
    if (before) this.#follow(before, game);
    this.#coach.update(game);
    this.#draw();
    this.#playPlanned();
  }

  setConnected(connected) {
    if (connected === this.#connected) return;
    this.#connected = connected;
    if (connected) this.#outbox.sendNow();
    this.#draw();
  }

  invite() {
    return this.#attempt(async () => {
      const invitation = await post(`/games/${this.#game.id}/invitations`);
      if (isWaiting(this.#game)) this.#invitation = showInvitation(invitation);
    });
  }

  #follow(before, game) {
    tellNews(before, game);
    if (game.ply < before.ply || game.outcome) this.#planned = null;
    const ended = !game.outcome !== !before.outcome;
    if (game.ply !== before.ply || ended || hasNewOffer(before, game)) {
      // A watcher may go on looking back; a player must see what awaits an answer.
      if (game.you.sides.length || game.ply < before.ply) this.#earlier = null;
      this.#say("");
    }
    if (!isWaiting(game)) this.#invitation?.close();
    if (game.rematch && !before.rematch && game.you.sides.length) visit(`/games/${game.rematch}`);
  }

  #draw() {
    const [game, earlier, outbox] = [this.#game, this.#earlier, this.#outbox];
    const comment = earlier?.comment ?? "";
    Object.assign(this.#comment, { textContent: comment, hidden: !comment });
    this.#status.show(game, outbox);
    this.#lookingBack.show(earlier);
    this.#actions.show(game, outbox);
    this.#line.show(this.#connected, outbox);
    this.#table.board.element.classList.toggle("past", earlier !== null && isOn(game));
    if (earlier) this.#table.show(game, earlier);
    else
      this.#table.show(game, game, {
        ...this.#hands(),
        shapes: this.#coach.shapes,
        ...this.#marks,
      });
  }

  /** What the board offers to the player's hand, and the move that is on its way. */
  #hands() {
    const { you, turn, pieces, legal_moves } = this.#game;
    const pending = this.#outbox.move ?? this.#coach.held;
    if (you.can.includes("move") && !pending) return { mover: turn, legal: legal_moves };
    return {
      mover: this.#canPlan() && ownSide(you.sides),
      planned: this.#planned,
      ...(legal_moves.includes(pending) && { pending, pieces: piecesAfter(pieces, pending) }),
    };
  }

  #canPlan() {
    const own = ownSide(this.#game.you.sides);
    return isOn(this.#game) && own && (own !== this.#game.turn || this.#outbox.move);
  }

  #plan(move) {
    this.#planned = move;
    this.#draw();
  }

  /** A premove is played if it turns out legal, with a queen for a promotion. */
  #playPlanned() {
    const { you, legal_moves } = this.#game;
    if (!this.#planned || this.#outbox.move || this.#coach.held || !you.can.includes("move"))
      return;
    const move = [this.#planned, `${this.#planned}q`].find((uci) => legal_moves.includes(uci));
    this.#plan(null);
    if (move) this.#send({ move });
  }

  /** Send a move or an action that was chosen in the state `seen`. Resolves to its success. */
  async #send(fields, seen = this.#game) {
    if (this.#outbox.actions.includes(fields.action)) return false;
    if (fields.move && this.#outbox.move) {
      this.#say(_("Your last move is still being sent."));
      return false;
    }
    if (fields.move && this.#coach.held) return false;
    if (fields.move) this.#earlier = null;
    this.#say("");
    if (fields.move && !fields.claim_draw && !(await this.#coach.allows(fields.move))) return false;
    return this.#outbox.send(fields, seen);
  }

  #refused(error, move) {
    // A premove was meant to follow the refused move. After an illegal one, it is the second try.
    if (move && error.code !== "illegal_move") this.#planned = null;
    this.#earlier = null;
    this.#say(error.message, { culprits: error.squares });
    this.#playPlanned();
  }

  async #hint() {
    const { ply, move } = await post(`/games/${this.#game.id}/hint`);
    if (ply !== this.#game.ply) return;
    this.#earlier = null;
    this.#say(_("Hint: {move}", { move: move.words }), { arrow: move.uci });
  }

  async #browse(ply) {
    const game = this.#game;
    const board = ply === game.ply ? null : await this.#past.boardAt(game, ply);
    if (game.ply !== this.#game.ply && game.you.sides.length) return; // a move has come meanwhile
    this.#earlier = board;
    announce((board ?? game).last_move?.words ?? _("First position"));
    this.#say("");
  }

  /** Do something that the server may refuse, and show why if it does. */
  async #attempt(action) {
    try {
      await action();
    } catch (error) {
      this.#earlier = null;
      this.#say(error.message);
    }
  }

  #say(text, marks = {}) {
    this.#message.show(text, "arrow" in marks);
    this.#marks = marks;
    this.#draw();
  }
}

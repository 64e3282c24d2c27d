// What a player can do besides moving. The server's `you.can` decides what is offered.

import { sideName } from "../board/pieces.js";
import { confirmed } from "../common/dialog.js";
import { button, fill, h, linkButton } from "../common/dom.js";
import { _, N_ } from "../common/messages.js";
import {
  chooseClaimMove,
  confirmAgreement,
  confirmClaim,
  confirmOffer,
  mayClaimDraw,
} from "./draws.js";
import { playNextLevel } from "./next-level.js";
import { isOn, isWaiting } from "./words.js";

const OFFERS = {
  draw: N_("Your opponent offers a draw."),
  takeback: N_("Your opponent asks to take a move back."),
  rematch: N_("Your opponent wants a rematch."),
};

export class Actions {
  offers = h("div.offers", { "aria-live": "polite" });
  #send;
  #game = null;
  #tools; // while one plays
  #steps; // before and after, and for watchers
  #shownOffers = "";

  /**
   * `handlers` are `send(fields, game)`, `hint()`, `invite()`, `share()`, and `join()` for someone
   * who has an invitation. `coach` is the coach's switch.
   */
  constructor(id, { send, coach, hint, invite, join, share }) {
    const tool = (symbol, label, onclick, kind = "tool") =>
      button(label, onclick, { symbol, kind });
    const link = (symbol, label, href, kind = "tool") => linkButton(label, href, { symbol, kind });
    const main = "tool.primary";
    this.#send = send;
    this.#tools = {
      hint: tool("hint", _("Hint"), hint),
      offer_takeback: tool("undo", _("Take back"), () => this.#act("offer_takeback")),
      offer_draw: tool("draw", _("Offer draw"), () => this.#act("offer_draw", confirmOffer)),
      claim_draw: tool("draw", _("Claim a draw"), () => this.#claim(), main),
      resign: tool("flag", _("Resign"), () => this.#act("resign", confirmResignation)),
    };
    this.#steps = {
      invite: tool("link", _("Invite a friend"), invite, main),
      join: join && tool("people", _("Join the game"), join, main),
      level: tool("trophy", _("Next level"), () => playNextLevel(this.#game), main),
      rematch: tool("again", _("Rematch"), () => this.#act("offer_rematch"), main),
      next: link("again", _("Go to the rematch"), "/", main),
      class: link("people", _("Back to the class"), "/classes", main),
      fresh: link("plus", _("New game"), "/"),
      review: link("graph", _("Review"), `/games/${id}/review`),
    };
    const all = [this.#tools, this.#steps].map(Object.values);
    this.toolbar = h("div.tools", {}, coach, all, tool("share", _("Share"), share));
  }

  /** What is in the `outbox` cannot be asked for again. */
  show(game, outbox) {
    const can = game.you.can.filter((ability) => !outbox.actions.includes(ability));
    const playing = game.you.sides.length > 0 && isOn(game);
    const claiming = mayClaimDraw(game) && !outbox.move && !outbox.actions.includes("claim_draw");
    const shown = {
      hint: game.mode === "computer",
      offer_takeback: !game.in_class?.in_tournament,
      offer_draw: !claiming,
      claim_draw: claiming,
    };
    this.#game = game;
    this.toolbar.classList.toggle("flat", !playing && !can.includes("review"));
    for (const [ability, tool] of Object.entries(this.#tools)) {
      tool.hidden = !playing || shown[ability] === false;
      tool.disabled = !can.includes(ability) && ability !== "claim_draw";
    }
    this.#showSteps(game, can, playing);
    const answered = (kind) => outbox.actions.some((action) => action.endsWith(kind));
    this.#showOffers(
      Object.keys(OFFERS).filter((kind) => can.includes(`accept_${kind}`) && !answered(kind)),
    );
  }

  #showSteps(game, can, playing) {
    const watching = game.you.sides.length === 0 && game.mode !== "imported";
    const shown = {
      invite: can.includes("invite"),
      join: watching && isWaiting(game),
      level: game.next_level && game.you.sides.length > 0,
      rematch: can.includes("offer_rematch"),
      next: game.rematch,
      class: game.in_class && !playing,
      fresh: watching && !game.rematch && !game.in_class,
      review: can.includes("review") && !playing,
    };
    for (const [name, step] of Object.entries(this.#steps)) {
      if (step) step.hidden = !shown[name];
    }
    this.#steps.rematch.classList.toggle("primary", !shown.level);
    if (game.in_class) this.#steps.class.href = `/classes/${game.in_class.id}`;
    if (game.rematch) this.#steps.next.href = `/games/${game.rematch}`;
  }

  #showOffers(kinds) {
    if (`${kinds}` === this.#shownOffers) return;
    this.#shownOffers = `${kinds}`;
    fill(
      this.offers,
      kinds.map((kind) => this.#offer(kind)),
    );
  }

  #offer(kind) {
    const confirm = kind === "draw" ? confirmAgreement : null;
    return h(
      "div.offer",
      {},
      h("p", {}, _(OFFERS[kind])),
      button(_("Decline"), () => this.#act(`decline_${kind}`)),
      button(_("Accept"), () => this.#act(`accept_${kind}`, confirm), { kind: "primary" }),
    );
  }

  async #act(action, confirm) {
    const game = this.#game;
    if (!confirm || (await confirm(game))) this.#send({ action }, game);
  }

  async #claim() {
    const game = this.#game;
    if (game.you.can.includes("claim_draw")) return this.#act("claim_draw", confirmClaim);
    const move = await chooseClaimMove(game.claim_moves);
    if (move) this.#send({ move, claim_draw: true }, game);
  }
}

function confirmResignation({ you, turn }) {
  const question =
    you.sides.length > 1
      ? _("Resign for {side}?", { side: sideName(turn) })
      : _("Resign this game?");
  return confirmed(question, _("Resign"), h("p", {}, _("To resign is to give up. The game ends.")));
}

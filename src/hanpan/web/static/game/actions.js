// What a player can do besides moving. The server's `you.can` decides what is offered.

import { sideName } from "../board/pieces.js";
import { confirmed } from "../common/dialog.js";
import { button, fill, h, linkButton } from "../common/dom.js";
import { _, N_ } from "../common/messages.js";

const OFFERS = {
  draw: { asked: N_("Your opponent offers a draw."), sent: N_("You have offered a draw.") },
  takeback: {
    asked: N_("Your opponent asks to take a move back."),
    sent: N_("You have asked to take a move back."),
  },
  rematch: { asked: N_("Your opponent wants a rematch."), sent: N_("You have offered a rematch.") },
};

export class Actions {
  offers = h("div.offers", { "aria-live": "polite" });
  #act;
  #tools;
  #nextSteps;
  #shownOffers = "";
  #resignation = "";

  /** `handlers` are `act(action)`, `hint()`, `invite()` and `share()`. */
  constructor(id, { act, hint, invite, share }) {
    const tool = (symbol, label, onclick) => button(label, onclick, { symbol, kind: "tool" });
    const resign = async () => (await confirmed(this.#resignation, _("Resign"))) && act("resign");
    const main = { kind: "primary" };
    this.#act = act;
    this.#tools = {
      hint: tool("hint", _("Hint"), hint),
      offer_takeback: tool("undo", _("Take back"), () => act("offer_takeback")),
      offer_draw: tool("draw", _("Offer draw"), () => act("offer_draw")),
      resign: tool("flag", _("Resign"), resign),
    };
    this.#nextSteps = {
      invite: button(_("Invite a friend"), invite, { ...main, symbol: "link" }),
      claim_draw: button(_("Claim a draw"), () => act("claim_draw"), { symbol: "draw" }),
      offer_rematch: button(_("Rematch"), () => act("offer_rematch"), { ...main, symbol: "again" }),
      review: linkButton(_("Review"), `/games/${id}/review`, { symbol: "graph" }),
    };
    this.next = h("div.next-steps.row.even", {}, Object.values(this.#nextSteps));
    this.toolbar = h("div.tools", {}, Object.values(this.#tools), tool("share", _("Share"), share));
  }

  show(game) {
    const { can, sides } = game.you;
    const playing = sides.length > 0 && !game.outcome && game.mode !== "imported";
    for (const [ability, tool] of Object.entries(this.#tools)) {
      tool.hidden = !playing || (ability === "hint" && game.mode !== "computer");
      tool.disabled = !can.includes(ability);
    }
    for (const [ability, step] of Object.entries(this.#nextSteps)) {
      step.hidden = !can.includes(ability) || (ability === "review" && (playing || !game.ply));
    }
    this.#resignation =
      sides.length > 1
        ? _("Resign for {side}?", { side: sideName(game.turn) })
        : _("Resign this game?");
    this.#showOffers(game);
  }

  #showOffers({ offers, rematch, you }) {
    const shown = JSON.stringify([offers, rematch, you.sides]);
    if (shown === this.#shownOffers) return;
    this.#shownOffers = shown;
    const open = Object.keys(OFFERS).filter((kind) => offers[kind] && you.sides.length);
    fill(
      this.offers,
      open.map((kind) => this.#offer(kind, you.can.includes(`accept_${kind}`))),
      rematch && linkButton(_("Go to the rematch"), `/games/${rematch}`, { kind: "primary" }),
    );
  }

  #offer(kind, toAnswer) {
    if (!toAnswer) return h("p.offer", {}, _(OFFERS[kind].sent));
    const accept = button(_("Accept"), () => this.#act(`accept_${kind}`), { kind: "primary" });
    const decline = button(_("Decline"), () => this.#act(`decline_${kind}`));
    const answers = h("div.row.even", {}, decline, accept);
    return h("div.offer", {}, h("p", {}, _(OFFERS[kind].asked)), answers);
  }
}

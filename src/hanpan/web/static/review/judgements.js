import { h } from "../common/dom.js";
import { _, N_ } from "../common/messages.js";

export const JUDGEMENTS = {
  inaccuracy: { sign: "?!", name: N_("Inaccuracy") },
  mistake: { sign: "?", name: N_("Mistake") },
  blunder: { sign: "??", name: N_("Blunder") },
};

export function judgementSign(judgement) {
  const { sign, name } = JUDGEMENTS[judgement];
  return h(`span.sign.${judgement}`, { role: "img", "aria-label": _(name) }, sign);
}

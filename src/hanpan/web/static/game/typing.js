import { h } from "../common/dom.js";
import { _ } from "../common/messages.js";

/** A box to type moves in. `play(text)` resolves to whether the move was accepted. */
export function moveEntry(play) {
  const input = h("input", {
    "aria-label": _("Type a move"),
    placeholder: _("Type a move: e4, Nf3, e2e4"),
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const onsubmit = async (event) => {
    event.preventDefault();
    const typed = input.value;
    if (!typed.trim()) return;
    const accepted = await play(typed.trim());
    if (input.value !== typed) return; // the next move is being typed already
    if (accepted) input.value = "";
    else input.select();
  };
  return h("form.move-entry", { onsubmit }, input);
}

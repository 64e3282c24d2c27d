import { openDialog } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { _ } from "../common/messages.js";
import { pieceName, pieceOf, piecePicture } from "./pieces.js";

/** Ask what a pawn becomes. Resolves to "q", "r", "b" or "n", or to "" if the player backs out. */
export function choosePromotion(side) {
  return new Promise((resolve) => {
    const choices = [..."qrbn"].map((letter) => {
      const piece = pieceOf(side, letter);
      const attributes = { autofocus: letter === "q", onclick: () => dialog.close(letter) };
      return h("button", attributes, piecePicture(piece), pieceName(piece));
    });
    const dialog = openDialog(_("Promote the pawn"), h("div.promotion", {}, choices));
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

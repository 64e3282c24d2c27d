import { h, setVariables } from "../common/dom.js";
import { locate, piecePicture } from "./pieces.js";

/** A position as a plain picture, for lists and decoration. */
export function diagram(pieces, side = "white") {
  const pictures = Object.entries(pieces).map(([square, piece]) =>
    setVariables(piecePicture(piece), locate(square, side)),
  );
  return h("div.diagram.pieces", { "aria-hidden": "true" }, pictures);
}

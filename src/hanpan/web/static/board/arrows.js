import { svg } from "../common/dom.js";
import { locate } from "./pieces.js";

/** An arrow for a move such as "g1f3", in a drawing whose unit is one square. */
export function arrow(move, side) {
  const [from, to] = [locate(move.slice(0, 2), side), locate(move.slice(2, 4), side)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 0.42;
  return svg("path.arrow", {
    d: `M.3 -.07H${neck}V-.23L${length - 0.06} 0L${neck} .23V.07H.3z`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
  });
}

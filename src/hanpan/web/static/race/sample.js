import { _ } from "../common/messages.js";
import { Track } from "./track.js";

export function sampleNames() {
  return _("Mina, Jun, Sora, Theo").split(", ");
}

/** A race caught in the middle, as a picture. */
export function sampleTrack() {
  const track = new Track(sampleNames().map((name, lane) => ({ name, lane })));
  track.drive([0.5, 0.78, 0.2, 0.42]);
  return track.element;
}

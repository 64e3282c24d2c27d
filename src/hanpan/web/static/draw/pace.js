// Guests' screens reveal the prizes as the host's does. A guest can also step ahead: the result is
// public by then, and the host may have left.

import { get, post } from "../common/api.js";
import { pause } from "../common/pause.js";

const POLL_MS = 2000;
const AFTER_THE_SHOW_POLL_MS = 10_000;
const PAST_THE_LAST_SLIDE = 1_000_000;
const COMING_BACK = ["online", "visibilitychange"];

/** An `onProgress` for the host's `Show`. The latest slide is sent until the server has it. */
export function leadGuests(path) {
  let sending = Promise.resolve();
  let latest;
  const send = async (slide) => {
    while (slide === latest) {
      try {
        return await post(`${path}/slide`, { slide });
      } catch (error) {
        if (!error.temporary) return;
        await pause(POLL_MS, COMING_BACK);
      }
    }
  };
  return ({ reached }) => {
    const slide = Number.isInteger(reached) ? reached : PAST_THE_LAST_SLIDE;
    latest = slide;
    sending = sending.then(() => send(slide));
  };
}

/** Goes on after the show, since the host can still replace a winner then. */
export async function followHost(path, show, race) {
  let latest = race;
  for (;;) {
    await pause(show.isOver ? AFTER_THE_SHOW_POLL_MS : POLL_MS, COMING_BACK);
    if (document.hidden) continue;
    try {
      const { slide, absent } = await get(`${path}/status`);
      if (absent.join("\n") !== latest.absent.join("\n")) latest = await get(`${path}/race`);
      show.follow(latest, slide);
    } catch (error) {
      if (!error.temporary) return;
    }
  }
}

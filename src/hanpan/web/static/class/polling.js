// Following something that the server does not push.

import { get } from "../common/api.js";

const PATIENCE_MS = 10_000;

/**
 * Fetch `path` every `ms` while the page is in view, and hand on the answer or the error. It stops
 * when `onError` or `onAnswer` returns false. The result fetches at once.
 */
export function poll(path, ms, { onAnswer, onError }) {
  let timer = null;
  let latest = null; // so that a slow answer does not undo a newer one

  async function look() {
    clearTimeout(timer);
    const asked = Symbol();
    latest = asked;
    const [handle, value] = await get(path, PATIENCE_MS).then(
      (answer) => [onAnswer, answer],
      (error) => [onError, error],
    );
    if (latest !== asked || handle?.(value) === false) return;
    timer = setTimeout(() => document.hidden || look(), ms);
  }

  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
  return look;
}

/** An `onAnswer` that calls `show` only with an answer unlike the last, or at first the `shown`. */
export function whenChanged(show, shown) {
  let last = JSON.stringify(shown);
  return (answer) => {
    const text = JSON.stringify(answer);
    if (text === last) return;
    last = text;
    return show(answer);
  };
}

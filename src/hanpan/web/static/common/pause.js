/** Resolves after this long, or at the first event on the window of a type in `endedBy`. */
export function pause(milliseconds, endedBy = []) {
  const listening = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    for (const type of endedBy) addEventListener(type, resolve, { signal: listening.signal });
  }).then(() => listening.abort());
}

// Turning the server's steps into distances to draw. Who moves when is never decided here.
//
// A heat is `{ lanes, frames }`: the cars on the track, and for the start and each round after it,
// the distance of every car by lane.

export function mainHeat({ cars, steps }) {
  const frames = [cars.map(() => 0)];
  for (const round of steps) frames.push(frames.at(-1).map((at, lane) => at + Number(round[lane])));
  return { lanes: cars.map((_car, lane) => lane), frames };
}

/**
 * The extra rounds, or null if there were none. A car that gets ahead stays ahead whatever the
 * others throw later, so its step is drawn long enough to clear all that they will still drive.
 */
export function extraHeat({ cars, extra_rounds: rounds }) {
  if (!rounds.length) return null;
  const lanes = cars.map((_car, lane) => lane).filter((lane) => rounds[0].steps[lane] !== "-");
  const frames = Array.from({ length: rounds.length + 1 }, () => []);

  /** Put level cars at `at` from frame `done` on, and return the furthest that any of them gets. */
  function place(level, done, at) {
    for (const frame of frames.slice(done)) for (const lane of level) frame[lane] = at;
    const those = (step) => level.filter((lane) => rounds[done]?.steps[lane] === step);
    const [stay, move] = [those("0"), those("1")];
    const reach = stay.length ? place(stay, done + 1, at) : at;
    return move.length ? place(move, done + 1, reach + 1) : reach;
  }

  const positions = [...new Set(lanes.map((lane) => cars[lane].position))].sort((a, b) => a - b);
  let start = 0;
  for (const position of positions) {
    const level = lanes.filter((lane) => cars[lane].position === position);
    start = place(level, 0, start) + 1;
  }
  return { lanes, frames };
}

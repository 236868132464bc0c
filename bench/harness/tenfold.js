/**
 * A row that holds work on `10 * size` against the same on `size`. `start(scene, size)` is an
 * entrant's, and its answer is `true` when the work came out right.
 */
export function tenfold(name, title, { size, unit, start, ...options }) {
  const entrant = (count, target) => ({
    name: `${count.toLocaleString("en-US")} ${unit}`,
    target,
    start: (scene) => start(scene, count),
  });
  const large = entrant(10 * size);
  return {
    name,
    title: `${title}, ${large.name}`,
    warmUps: 1,
    rounds: 3,
    expected: true,
    entrants: [large, entrant(size, 10)],
    ...options,
  };
}

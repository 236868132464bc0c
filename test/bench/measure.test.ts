import { expect, test } from "vitest";
import { measureRow } from "../../bench/harness/measure.js";

function entrant(name: string, values: number[], answer: unknown) {
  const sample = () => ({ value: values.shift(), answer });
  return { name, start: () => ({ sample, peakBytes: () => 1 }) };
}

test("a figure is the median of the rounds after the warm-ups", async () => {
  const entrants = [entrant("ours", [900, 3, 1, 2], [1]), entrant("peer", [0, 5, 70, 6], [1])];
  expect(await measureRow({ entrants, warmUps: 1, rounds: 3 })).toMatchObject([
    { name: "ours", median: 2 },
    { name: "peer", median: 6 },
  ]);
});

test.each([
  ["differ", 1, 2, undefined],
  ["are absent", undefined, undefined, undefined],
  ["agree on the wrong thing", false, false, true],
])("a row fails when the answers %s", async (_, ours, theirs, expected) => {
  const entrants = [entrant("ours", [1], ours), entrant("peer", [1], theirs)];
  await expect(measureRow({ entrants, warmUps: 0, rounds: 1, expected })).rejects.toMatchObject({
    code: "ERR_ASSERTION",
  });
});

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { cutJson } from "../../src/code-mode/output/cut-json.ts";
import { HeldResults } from "../../src/code-mode/output/held-results.ts";
import { sumProgress } from "../../src/code-mode/script/progress.ts";

afterEach(() => vi.useRealTimers());

test("a cut value fits its room, and one that already fits is untouched", () => {
  const long = fc
    .tuple(fc.string({ unit: "binary" }), fc.nat(300))
    .map(([text, n]) => text.repeat(n));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      long,
      fc.array(tie("value"), { maxLength: 20 }),
      fc.dictionary(fc.oneof(fc.string(), long), tie("value"), { maxKeys: 20 }),
    ),
  }));
  const property = fc.property(value, fc.integer({ min: 64, max: 5000 }), (json, room) => {
    const [whole, cut] = [JSON.stringify(json), JSON.stringify(cutJson(json, room))];
    expect(cut.length).toBeLessThanOrEqual(room);
    expect(cut === whole).toBe(whole.length <= room);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test("a small field after a large one survives the cut", () => {
  expect(cutJson({ rows: Array(1000).fill("row"), next: "cursor" }, 200)).toMatchObject({
    next: "cursor",
  });
});

test("held results expire after their last use", () => {
  vi.useFakeTimers();
  const held = new HeldResults({ lifetimeMs: 1000 });
  const handle = held.hold("ada", "1");
  vi.advanceTimersByTime(900);
  held.read("ada", handle);
  vi.advanceTimersByTime(900);
  expect(held.read("ada", handle)).toBe("1");
  vi.advanceTimersByTime(1001);
  expect(() => held.read("ada", handle)).toThrow(/Nothing is held/);
});

test("held results are bounded, and a caller's own make room first", () => {
  const held = new HeldResults({ maxCharacters: 10, maxPerCaller: 2 });
  const bobs = held.hold("bob", "bbbb");
  const [first, second, third] = ["1", "2", "3"].map((json) => held.hold("ada", json));
  expect(() => held.read("ada", first)).toThrow(/Nothing is held/);
  expect(held.read("ada", second)).toBe("2");

  held.hold("ada", "666666");
  expect(() => held.read("ada", third)).toThrow(/Nothing is held/);
  expect(held.read("bob", bobs)).toBe("bbbb");
  expect(held.hold("ada", "x".repeat(11))).toBeUndefined();
});

test("the progress of several calls rises as one", () => {
  const seen = [];
  const reporter = sumProgress(({ progress, total }) => seen.push([progress, total]));
  const [first, second] = [reporter(), reporter()];
  first({ progress: 1, total: 2 });
  first({ progress: 2, total: 2 });
  second({ progress: 1, total: 3 });
  expect(seen).toEqual([
    [1, 2],
    [2, 2],
    [3, 5],
  ]);
});

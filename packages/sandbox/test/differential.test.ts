import { formatWithOptions } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENGINES, runInNode, shareSandbox, valueOf } from "./support/engines.ts";
import { asJavaScript, asTypeScript, programs } from "./support/programs.ts";

const SETTINGS = { seed: 20_270_102, numRuns: 200 };

const values = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withSparseArray: true,
  withTypedArray: true,
  stringUnit: fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    fc.constantFrom("\0", "\uFEFF", "\ud800", "!", "'"),
  ),
  maxDepth: 3,
  maxKeys: 4,
});

const print = (value: unknown) =>
  formatWithOptions({ depth: null, maxArrayLength: null, maxStringLength: null }, value);

describe.each(ENGINES)("%s beside Node", (engine) => {
  const { run } = shareSandbox({ engine });

  test("generated programs give the same answers", async () => {
    const globals = { echo: async (given: unknown) => structuredClone(given) };
    const property = fc.asyncProperty(programs, async (program) => {
      const expected: unknown = await runInNode(asJavaScript(program), globals);
      expect(valueOf(await run(asTypeScript(program), { globals }))).toStrictEqual(expected);
    });
    await fc.assert(property, SETTINGS);
  });

  test("generated values cross every way unchanged, and print the same", async () => {
    const property = fc.asyncProperty(values, async (given) => {
      const globals = { given, echo: (argument: unknown) => argument };
      const outcome = await run("console.log(given); structuredClone(await echo(given))", {
        globals,
      });
      expect(print(valueOf(outcome))).toBe(print(given));
      expect(outcome.logs).toEqual([print(given)]);
    });
    await fc.assert(property, SETTINGS);
  });
});

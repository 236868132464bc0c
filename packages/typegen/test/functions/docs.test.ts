import { expect, test } from "vitest";
import { surfaceOf } from "./support.ts";

const SOURCE = `
/** A postal address. */
interface Address {
  /** Two letters
   * @pattern ^[A-Z]{2}$
   * @example "PT" */
  country: string;
  /** @deprecated Use country.
   * @default 10 */
  zone?: number;
}
/**
 * Ships a parcel to {@link Address an address}, for @acme/shop.
 *
 *   - indented
 * \`\`\`ts
 * @readonly
 * \`\`\`
 * @title Ship
 * @param n - -1 means all
 *   of them. @integer
 * @minimum -1
 * @param {string} [speed="slow"] How fast
 * @param to.country - Overrides the comment
 * @param opts Options
 * @param opts.q - The query
 * @returns The {@link Id}
 * @destructive
 * @idempotent false
 * @deprecated Use send.
 * @throws When it rains
 */
export function ship(n: number, speed: "slow" | "fast" | "asap", to: Address, opts: { q: string },
  /** Inline. @format email */ mail: string, from?: Address): string { return ""; }`;

test("JSDoc gives descriptions, constraints and annotations", async () => {
  const { tools } = await surfaceOf(SOURCE);
  expect(tools[0]).toMatchObject({
    title: "Ship",
    description:
      "Ships a parcel to an address, for @acme/shop.\n\n  - indented\n```ts\n@readonly\n```\nDeprecated: Use send.",
    outputSchema: { type: "string", description: "The Id" },
  });
  expect(tools[0].annotations).toEqual({ destructiveHint: true, idempotentHint: false });
  expect(tools[0].inputSchema.properties).toMatchObject({
    n: { type: "integer", minimum: -1, description: "-1 means all\n  of them." },
    speed: { enum: ["slow", "fast", "asap"], description: "How fast" },
    to: {
      description: "A postal address.",
      properties: { country: { description: "Overrides the comment", pattern: "^[A-Z]{2}$" } },
    },
    opts: { description: "Options", properties: { q: { description: "The query" } } },
    mail: { description: "Inline.", format: "email" },
    from: {
      properties: {
        country: { description: "Two letters", examples: ["PT"] },
        zone: { deprecated: true, default: 10, description: "Deprecated: Use country." },
      },
    },
  });
});

test("CRLF and a byte order mark make no difference", async () => {
  const saved = await surfaceOf(`\uFEFF${SOURCE.replaceAll("\n", "\r\n")}`);
  expect(saved).toEqual(await surfaceOf(SOURCE));
});

test("the fields of a destructured parameter are described by path or by name", async () => {
  const { tools } = await surfaceOf(`
    /** @param options - All
     * @param options.a - By path
     * @param b - By name */
    export function f({ a, b }: { a: string; b: string }) {}`);
  expect(tools[0].inputSchema.properties).toMatchObject({
    a: { description: "By path" },
    b: { description: "By name" },
  });
});

test("a constraint that cannot be honoured is reported", async () => {
  const { tools, errors, warnings } = await surfaceOf(`
    export function misplaced(/** @minimum 1 */ s: string) {}
    export function malformed(o: { /** @pattern ( */ s: string }) {}
    /** @maximum 9 */ export function single(n: number) {}
    /** @maximum 9 */ export function ambiguous(a: number, b: number) {}`);
  expect(errors.map(({ reason }) => reason)).toEqual([
    "at s, @minimum 1 does not apply to this type.",
    "at o.s, @pattern ( has no valid value.",
  ]);
  expect(tools[0].inputSchema.properties).toEqual({ n: { type: "number", maximum: 9 } });
  expect(warnings).toEqual([expect.stringContaining("In ambiguous, @maximum is not applied")]);
});

test("generics that double at each level are still read once each", async () => {
  const levels = Array.from(
    { length: 40 },
    (_, at) => `interface G${at + 1}<T> { a: G${at}<T>; b: G${at}<T> }`,
  );
  const { tools } = await surfaceOf(`/** @integer */ type Whole = number;
    interface G0<T> { value: T } ${levels.join(" ")}
    export function f(tree: G40<Whole>) {}`);
  expect(JSON.stringify(tools[0].inputSchema).length).toBeLessThan(50_000);
});

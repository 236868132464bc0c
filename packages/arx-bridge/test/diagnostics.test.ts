import { describe, expect, it } from "vitest";
import { locate, parseError } from "../src/operations/diagnose.ts";
import { confirmWarnings } from "../src/operations/lint-findings.ts";
import { skipsMain } from "../src/source/skipped-main.ts";

describe("errors", () => {
  it.each([
    ["рядок 2: one\ntwo\n", { kind: "runtime", line: 2, message: "one\ntwo" }],
    ["рядок 1: Пісочниця: ні\r\n", { kind: "sandbox", line: 1, message: "Пісочниця: ні" }],
    [
      "рядок 7: x на рядку 1, стовпець 2\n",
      { kind: "runtime", line: 7, message: "x на рядку 1, стовпець 2" },
    ],
    [
      "Файл модуля не знайдено: lib/s.nx\n",
      { kind: "import", message: "Файл модуля не знайдено: lib/s.nx" },
    ],
  ])("%j", (printed, expected) => {
    expect(parseError(printed)).toEqual(expected);
  });

  it.each([
    ['var s = "a\nb"\nthrow s', { line: 2 }, { line: 3 }],
    ["/* a\nb */ x @", { line: 1, column: 4 }, { line: 2, column: 8 }],
    ['f("\\n\\t") @', { line: 1, column: 9 }, { line: 1, column: 11 }],
    ["/*\n*/\n{\n", { line: 3, column: 1 }, { line: 4, column: 1 }],
    ["a", { line: 9 }, { line: 9 }],
  ])("in %j, %j is truly %j", (source, reported, expected) => {
    const rest = { kind: "syntax", message: "m" } as const;
    expect(locate({ ...rest, ...reported }, source)).toEqual({ ...rest, ...expected });
  });
});

describe("a variable that the runtime calls unused", () => {
  it.each([
    ['var n = 1\nprint("${n + 1}")', false],
    ["var n = 1\nprint(Pair { a: n })", false],
    ['var n = 1 // n\nprint("n \\${n}")', true],
    ["var n: i32 = 1\nprint(Pair { n: p.n })", true],
  ])("in %j is unused: %s", (source, isUnused) => {
    const kept = confirmWarnings(["Змінна 'n' оголошена, але не використовується"], source);
    expect(kept.map(({ line }) => line)).toEqual(isUnused ? [1] : []);
  });
});

it("keeps a real semicolon, and a warning that it does not know", () => {
  const kept = confirmWarnings(["У мові Arx крапка з комою не потрібна", "new"], 'f(";")\ng();');
  expect(kept).toMatchObject([{ line: 2, column: 4 }, { message: "new" }]);
});

it.each([
  ["var n = 2\nn = 3\nfunc main() {}", true],
  ["func main() {}\nprint(1)", true],
  ["func main() {}\nprint(1)\nmain()", false],
  ['import "a.arx"\nvar n = 1 +\n  other\nstruct P {\n  x: i32\n}\nfunc main() {\n  f()\n}', false],
  ["print(1)", false],
])("%j skips main(): %s", (source, expected) => {
  expect(skipsMain(source)).toBe(expected);
});

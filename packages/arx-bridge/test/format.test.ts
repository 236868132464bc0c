import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatArx } from "../src/source/format.ts";
import { tokenize } from "../src/source/tokens.ts";

describe("layout", () => {
  it.each([
    ['func main(){print("hello")}', 'func main() {\n    print("hello")\n}\n'],
    ["print( (1+2)*3 )", "print((1 + 2) * 3)\n"],
    ["if(a){b()}else{c()}", "if (a) {\n    b()\n} else {\n    c()\n}\n"],
    ["var p=Pair{a:-1,b:[ 1,2 ]}", "var p = Pair { a: -1, b: [1, 2] }\n"],
    ['import "a.arx"{x,y}', 'import "a.arx" { x, y }\n'],
    ["mapArr(a,func(x){return-x})", "mapArr(a, func(x) { return -x })\n"],
    ["run(func(){\nx++\n})", "run(func() {\n    x++\n})\n"],
    ["for i in 0 .. n-1 { }", "for i in 0..n - 1 {}\n"],
    ["func P.m(a:[i32])->bool{}", "func P.m(a: [i32]) -> bool {}\n"],
    ["if a &&\nb {\nc()\n}", "if a &&\n    b {\n    c()\n}\n"],
    ["var a = [\n1,\n-2\n]", "var a = [\n    1,\n    -2\n]\n"],
    ["\n\na()   // one  \n\n\n\n\t/* two\n  */b()", "a()   // one\n\n/* two\n  */ b()\n"],
    ["while x { // why\ny() }", "while x { // why\n    y()\n}\n"],
    ["\uFEFFif a {\r\nb()\r\n}", "\uFEFFif a {\r\n    b()\r\n}\r\n"],
    ['var слово="a  \\"  b\n  c"', 'var слово = "a  \\"  b\n  c"\n'],
    ['print( "${m["a  b"]}  ${ x+1 }" )', 'print("${m["a  b"]}  ${ x+1 }")\n'],
    ["x = - -1 .y", "x = - -1 .y\n"],
    ["print(1]\nf( )", "print(1]\nf()\n"],
    [" \n", ""],
  ])("%j", (source, expected) => {
    expect(formatArx(source)).toEqual({ code: expected });
  });

  it("leaves alone what is a string to runtimes without interpolation", () => {
    const source = 'print("${")\nprint("}" + "a+b   c")\n';
    expect(formatArx(source).code).toBe(source);
  });

  it.each([
    ["a  = 1\nb = 'x'", { line: 2, column: 5, message: expect.stringContaining("U+0027") }],
    ['f(  "abc)\n', { line: 1, column: 5, message: "This string is never closed." }],
    ["a  /* b", { line: 1, column: 4, message: "This comment is never closed." }],
  ])("returns %j unchanged, with the reason", (source, fault) => {
    expect(formatArx(source)).toEqual({ code: source, fault: { kind: "syntax", ...fault } });
  });

  it("refuses nesting whose indents would fill the memory", () => {
    expect(() => formatArx("{\n".repeat(100_000))).toThrow(/nested too deeply/);
  });
});

describe("any source", () => {
  const code = "if else func return x ґ 1 1. 2.5 . .. - -- > = ! + * / & | ( ) [ ] { } , ; :".split(
    " ",
  );
  const quoting = ['"', '"a  b"', '"\\""', '"${', '}"', '"${f("a  b")}"', "//", "/*", "*/"];
  const spaces = [" ", " ", "  ", "\t", "\n", "\n\n\n", "\r\n", "\r", "\u00A0", "\u0085"];
  const sources = fc.string({
    unit: fc.constantFrom(...code, ...quoting, ...spaces),
    maxLength: 24,
  });
  const holds = (check: (source: string) => void) =>
    fc.assert(fc.property(sources, check), { seed: 9, numRuns: 5000 });

  /** Nothing where a runtime of that kind would reject the source. */
  function read(source: string, interpolation: boolean) {
    const tokens = tokenize(source, { interpolation });
    const isRejected = tokens.some((t) => t.kind === "unknown" || t.unclosed === "interpolation");
    return isRejected ? undefined : tokens.map(({ text }) => text);
  }

  it("changes in white space alone", () => {
    const bare = (text: string) => text.replace(/\p{White_Space}/gu, "");
    holds((source) => {
      expect(bare(formatArx(source).code)).toBe(bare(source));
    });
  });

  it.each([true, false])("keeps its tokens and comments (interpolation: %s)", (interpolation) => {
    holds((source) => {
      expect(read(formatArx(source).code, interpolation)).toEqual(read(source, interpolation));
    });
  });

  it("does not change when formatted again", () => {
    holds((source) => {
      const once = formatArx(source).code;
      expect(formatArx(once).code).toBe(once);
    });
  });
});

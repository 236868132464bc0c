import fc from "fast-check";

// Types stand between these marks, so that one text gives both a TypeScript program and its JavaScript.
export const asTypeScript = (program: string) => program.replaceAll(/[⟦⟧]/g, "");
export const asJavaScript = (program: string) => program.replaceAll(/⟦.*?⟧/gs, "");

const TYPES = [
  "any",
  "Map<string, Array<number>>",
  "{\n  a?: 1 | 'b';\n}",
  "(a: 1) => void",
  "[a: 1, ...b: 2[]]",
];

const ATOMS = [
  "a",
  "b",
  "null",
  "undefined",
  "true",
  "NaN",
  "-0",
  "7n",
  "''",
  "'é😀'",
  "'10'",
  "[]",
  "new Date(864e5)",
];
const OPERATORS = [
  "+",
  "-",
  "*",
  "/",
  "%",
  "<",
  ">=",
  "==",
  "===",
  "&&",
  "||",
  "??",
  "&",
  ">>>",
  ",",
];

/** `$` is an expression and `#` a type. */
const FORMS = [
  "[$, $, $]",
  "({ k: $, [String($)]: $, ...[$] })",
  "($ ? $ : $)",
  "(typeof $)",
  "`<${$}>`",
  "(($)⟦ as #⟧)",
  "(($)⟦!⟧?.length)",
  "(await echo⟦<#>⟧($))",
  "(await Promise.all([echo($), $]))",
  "(await (async ⟦<T,>⟧(a⟦: #⟧, c⟦?: T⟧)⟦: Promise<#>⟧ => [a, c, $])($))",
  "new Map⟦<#, #>⟧([[$, $]])",
  "[...new Set([$, $, $])]",
  "JSON.stringify($)",
  "structuredClone($)",
  "Object.entries(Object($))",
  "[$, $, $].flat().map(String).sort((x⟦: #⟧, y) => x.localeCompare(y))",
  "String($).toUpperCase().padStart(6, '·').split('')",
  "String($).replace(/\\p{L}+|(\\d)/gu, '[$&]')",
  "Number($).toFixed(2)",
  "Number($).toLocaleString('de-DE')",
  "Math.round(Math.max(Number($), 0.5))",
  "new URLSearchParams({ q: String($) }).toString()",
  "new TextEncoder().encode(String($))",
];

const STATEMENTS = [
  "a = $;",
  "out.push($);",
  "if ($) { out.push($) } else b = $;",
  "for (const item of [$, $]) out.push([item, $]);",
  "{ const { k = $, ...rest }⟦: #⟧ = Object($); out.push(k, rest) }",
  "try { throw $ } catch (e⟦: unknown⟧) { out.push(e instanceof Error ? e.name : e) } finally { b = $ }",
  "switch ($) { case $: out.push(1); default: out.push($) }",
  "{ class C⟦<T> implements I⟧ { ⟦private ⟧v⟦?: #⟧; ⟦public ⟧m(v⟦: T⟧) { return (this.v = v) } } out.push(new C().m($)) }",
  "⟦interface I { m(): # }⟧ out.push(await new Promise((done) => setTimeout(done, 0, a)));",
];

function fill(template: string, expression: fc.Arbitrary<string>) {
  const parts = template.split(/(\$(?![&{])|#)/).map((part) => {
    if (part === "$") return expression;
    return part === "#" ? fc.constantFrom(...TYPES) : fc.constant(part);
  });
  return fc.tuple(...parts).map((filled) => filled.join(""));
}

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...ATOMS).map((atom) => `(${atom})`),
    fc.integer({ min: -9999, max: 9999 }).map((cents) => `(${cents / 100})`),
    fc.constantFrom(...OPERATORS).chain((operator) => fill(`($ ${operator} $)`, tie("expression"))),
    {
      weight: 3,
      arbitrary: fc.constantFrom(...FORMS).chain((form) => fill(form, tie("expression"))),
    },
  ),
}));

const statement = fc
  .constantFrom(...STATEMENTS)
  .chain((template) => fill(template, expression))
  .map((text) => `try { ${text} } catch (e) { out.push(e.name) }`);

export const programs = fc
  .array(statement, { minLength: 2, maxLength: 6 })
  .map(
    (statements) =>
      `let a = 1, b = "b"; const out = [];\n${statements.join("\n")}\nreturn [a, b, out]`,
  );

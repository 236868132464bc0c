import { format } from "node:util";
import { describe, expect, test } from "vitest";
import { ENGINES, runInNode, shareSandbox } from "./support/engines.ts";

const EXPRESSIONS = [
  "(1234567.891).toLocaleString('en-US')",
  "(1234.5).toLocaleString('de-DE', { style: 'currency', currency: 'EUR' })",
  "[(1e6).toLocaleString(), (2n ** 70n).toLocaleString('hi-IN'), NaN.toLocaleString()]",
  "new Date(0).toLocaleDateString('ja-JP', { dateStyle: 'full', timeZone: 'Asia/Tokyo' })",
  "[new Date(1e12).toLocaleString(), new Date(1e12).toLocaleTimeString('en-GB'), String(new Date(0))]",
  "['C', 'a', 'ä', 'B'].sort((a, b) => a.localeCompare(b))",
  "['a10', 'a9'].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))",
  "['z', 'ä', 'a'].sort(new Intl.Collator('sv').compare)",
  "['I'.toLocaleLowerCase('tr'), [1234.5, null].toLocaleString('de')]",
  "[1e3, 2e6].map(Intl.NumberFormat('en', { notation: 'compact' }).format)",
  "new Intl.DateTimeFormat('fr', { month: 'long', timeZone: 'UTC' }).formatToParts(0)",
  "Intl.DateTimeFormat().resolvedOptions()",
  "new Intl.RelativeTimeFormat('es', { numeric: 'auto' }).format(-1, 'day')",
  "new Intl.ListFormat('en').format(new Set(['a', 'b', 'c']))",
  "new Intl.PluralRules('en', { type: 'ordinal' }).select(22)",
  "new Intl.DisplayNames('en', { type: 'region' }).of('DE')",
  "[...new Intl.Segmenter('en', { granularity: 'word' }).segment('a 👨‍👩‍👧')]",
  "[new Intl.Locale('zh').maximize().script, (1e3).toLocaleString(new Intl.Locale('de'))]",
  "[Intl.getCanonicalLocales('EN-us'), Intl.Collator.supportedLocalesOf(['de'])]",
  "new Intl.NumberFormat('en', { style: 'currency' })",
  "new Date(0).toLocaleString('en', { timeZone: 'Nowhere' })",
  "new URL('../b c?x=1#h', 'https://u:p@bücher.example:8080/a/')",
  "[new URL('http://a:80/b').origin, URL.canParse('b'), JSON.stringify(new URL('a:b'))]",
  "new URL('no scheme')",
  "new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode('abc').subarray(1)))",
  "new Uint8Array(await crypto.subtle.digest({ name: 'sha-1' }, new ArrayBuffer(0)))",
  "await crypto.subtle.digest('MD5', new ArrayBuffer(0))",
  "[[3, , undefined, 1].sort((a, b) => a - b), [2, , 1].toSorted((a, b) => a - b), [10, 9].sort()]",
  "[3, 1, 2].sort((a, b) => a > b)",
  "[{ n: 3 }, {}, { n: 1 }, { n: 5 }, {}, { n: 9 }].sort((a, b) => b.n - a.n)",
  "((u) => (u.searchParams.append('q', 'a b&'), u.port = 81, u.href))(new URL('http://a/?x=1'))",
  "((u, p = u.searchParams) => (p.set('a', 1), u.search = 'b=2', [...p]))(new URL('http://a'))",
  "((p) => (p.set('a', 9), p.delete('c'), p.sort(), [`${p}`, p.size, p.getAll('b')]))(new URLSearchParams('?b=1&a=2&c&a=3&b=%C3%A9'))",
  "[new URLSearchParams({ a: 1 }), Object.fromEntries(new URLSearchParams(new Map([['k', 'v']])))]",
  "new TextEncoder().encode('\\uFEFFé😀\\ud800')",
  "new TextEncoder().encodeInto('aé😀', new Uint8Array(5))",
  "new TextDecoder().decode(new Uint8Array([0, 239, 187, 191, 97, 255]).subarray(1))",
  "new TextDecoder('utf-16le').decode(new Uint8Array([97, 0]).buffer)",
  "((d) => d.decode(Uint8Array.of(195), { stream: true }) + d.decode(Uint8Array.of(169)))(new TextDecoder())",
  "new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(255))",
  "[btoa('é\\0'), atob(' YQ ')]",
  "btoa('€')",
  "((a) => (a.self = a, structuredClone(a)))({ m: new Map([[1n, /a/g]]), d: new Date(5) })",
  "structuredClone({ f() {} })",
  "[crypto.randomUUID().replace(/[\\da-f]/g, 'x'), crypto.getRandomValues(new Uint32Array(3)).length]",
];

const PRINTED = [
  "'a', 1, -0, 2n, null, undefined, Symbol('s')",
  "'%s has %d of %o', 'a', 2, [1]",
  "new Map([[{ a: 1 }, new Set([1])]]), new Date(0), /a/g, new Uint8Array(2), new ArrayBuffer(1)",
  "new (class Point { x = 1 })(), Object.create(null), [1, , 3], 'a1'.match(/\\d/)",
  "function named() {}, async () => {}, class A {}, new WeakMap()",
  "((a) => (a.self = a))({ list: [] })",
  "new URL('http://a/?b=1')",
];

describe.each(ENGINES)("answers as Node's, on %s", (engine) => {
  const { run, value, error } = shareSandbox({ engine });

  test.each(EXPRESSIONS)("%s", async (expression) => {
    const code = `try { return ${expression} } catch (e) { return { threw: e.name } }`;
    expect(await value(code)).toEqual(await runInNode(code));
  });

  test.each(PRINTED)("console.log(%s)", async (args) => {
    const { logs } = await run(`console.log(${args})`);
    expect(logs).toEqual([format(...(await runInNode(`return [${args}]`)))]);
  });

  test.each(["a.k > b.k ? 1 : -1", "a.k < b.k ? -1 : 1", "b.k - a.k", "a.k > b.k"])(
    "ties are sorted as in Node by %s",
    async (comparison) => {
      const code = `return [2, 7, 63, 64, 65, 1000].map((length) =>
        Array.from({ length }, (_, at) => ({ at, k: (at * at) % 11 }))
          .sort((a, b) => ${comparison}).map(({ at }) => at))`;
      expect(await value(code)).toEqual(await runInNode(code));
    },
  );

  test("the console hides no data", async () => {
    const code =
      "console.log({ a: { b: { c: { d: { e: [...Array(500).keys(), 'x'.repeat(2e4) + 'end'] } } } } })";
    expect((await run(code)).logs[0]).toMatch(/499,\s+'x+end'/);
  });

  test("the console has Node's other methods", async () => {
    const code = `console.group("g"); console.warn("w"); console.groupEnd(); console.assert(true, "no");
      console.assert(false, "yes"); console.error(new RangeError("r", { cause: 1 })); console.table([{ a: 1 }])`;
    expect((await run(code)).logs).toEqual([
      "g",
      "  w",
      "Assertion failed: yes",
      expect.stringMatching(/^RangeError: r\n {4}at script\.ts:2:\d+ \{\n {2}\[cause\]: 1\n\}$/),
      expect.stringContaining("(index)"),
    ]);
  });

  test("a value that cannot be read does not make the console throw", async () => {
    const outcome = await run("console.log({ get a() { throw Error('no') } }); 1");
    expect(outcome).toEqual({ ok: true, value: 1, logs: ["[Cannot print this value: no]"] });
  });

  test("timers and microtasks come in Node's order", async () => {
    const code = `const seen = [];
      clearTimeout(setTimeout(() => seen.push("cleared")));
      setTimeout((name) => { seen.push(name); Promise.resolve().then(() => seen.push("its task")) }, 0, "first");
      setTimeout(() => seen.push("second"));
      queueMicrotask(() => seen.push("task"));
      await new Promise((done) => {
        const id = setInterval(() => seen.push("tick") === 7 && done(clearInterval(id)), 5);
      });
      return seen`;
    expect(await value(code)).toEqual([
      "task",
      "first",
      "its task",
      "second",
      "tick",
      "tick",
      "tick",
    ]);
  });

  test("an error in a microtask fails the run", async () => {
    expect((await error("queueMicrotask(() => { throw Error('lost') })")).message).toBe("lost");
  });

  test("an Error crosses with its class, fields and cause", async () => {
    const code =
      "Object.assign(new RangeError('r', { cause: new Map([[1, 2]]) }), { status: 404 })";
    const result = await value(code);
    expect(result).toBeInstanceOf(RangeError);
    expect(result).toMatchObject({ message: "r", status: 404, cause: new Map([[1, 2]]) });
  });

  test("cycles and shared parts keep their identity both ways", async () => {
    const ring = { set: new Set<unknown>(), shared: [] };
    ring.set.add(ring).add(ring.shared);
    const back = (await value("await echo(ring)", {
      globals: { ring, echo: (given: unknown) => given },
    })) as typeof ring;
    expect(back.set.has(back) && back.set.has(back.shared)).toBe(true);
  });

  test.each([
    ["plain", "x".repeat(5000)],
    ["in need of escapes", '\uFEFF"a"\\\n\0\u2028é😀'.repeat(1000)],
    ["with lone surrogates", `\udc00${"y".repeat(5000)}\ud83d`],
  ])("long text that is %s crosses whole both ways", async (_kind, text) => {
    const pages = [text.repeat(40), "", `${text}!`, text.slice(0, 4095), text.slice(0, 4096)];
    const data = { pages, byName: { [text]: text, empty: [] }, count: 2, none: null };
    const globals = { data, text, echo: (given: unknown) => given };
    const code = "return [data, await echo(data), await echo(text), await echo(new Set([text]))]";
    expect(await value(code, { globals })).toEqual([data, data, text, new Set([text])]);
  });

  test("a Buffer brings only its own bytes", async () => {
    const code = "[bytes, bytes.buffer.byteLength]";
    expect(await value(code, { globals: { bytes: Buffer.from("ab") } })).toEqual([
      Uint8Array.of(97, 98),
      2,
    ]);
  });

  test("what cannot cross in a result is named", async () => {
    const code = "({ f() {}, p: Promise.resolve(), money: { toJSON: () => '$1' } })";
    expect(await value(code)).toEqual({
      f: "[Function: f]",
      p: "Promise { <not awaited> }",
      money: "$1",
    });
  });
});

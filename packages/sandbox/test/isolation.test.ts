import { BUILTIN_GLOBALS } from "@mcpkit/sandbox";
import { describe, expect, test, vi } from "vitest";
import { ENGINES, shareSandbox } from "./support/engines.ts";

describe.each(ENGINES)("isolation on %s", (engine) => {
  const { run, value, error } = shareSandbox({ engine, pool: { size: 1 } });

  test("there are no globals but the listed and the given", async () => {
    const names = (await value("Object.getOwnPropertyNames(globalThis)", {
      globals: { a: 1 },
    })) as string[];
    expect(names.filter((name) => !BUILTIN_GLOBALS.has(name))).toEqual(["a"]);
  });

  test("a script can list the globals that it was given", async () => {
    expect(await value("Object.keys(globalThis)", { globals: { a: 1 } })).toEqual(["a"]);
  });

  test("every constructor that a script can reach is its own", async () => {
    const code = `const caught = [await fail().catch((e) => e)];
      try { new URL("") } catch (e) { caught.push(e) }
      return [f, f(), await f(), data, console.log, setTimeout, new URL("a:b"), ...caught]
        .map((x) => x.constructor.constructor("return typeof process")())`;
    const globals = { f: () => ({}), data: [], fail: () => Promise.reject(new Error("no")) };
    expect(await value(code, { globals })).toEqual(Array(9).fill("undefined"));
  });

  test("an import that is built at run time finds nothing", async () => {
    expect((await run("await eval('import(\"node:fs\")')")).ok).toBe(false);
  });

  test("no stack shows the host", async () => {
    const code = `const stacks = [(await f()).stack, given.stack, await fail().catch((e) => e.stack)];
      try { new URL("") } catch (e) { stacks.push(e.stack) }
      console.trace("here");
      Error.prepareStackTrace = (_, sites) => sites.map((site) => site.getFileName()).join();
      stacks.concat(Error().stack).join()`;
    const globals = {
      f: () => new Error("a"),
      given: new Error("b"),
      fail: () => Promise.reject(new Error("c")),
    };
    const outcome = await run(code, { globals });
    expect(outcome.ok).toBe(true);
    expect(JSON.stringify(outcome)).not.toMatch(/node:|file:|packages|node_modules/);
  });

  test("a function in a result cannot be called", async () => {
    const secret = vi.fn();
    expect(await value("typeof (await f()).secret", { globals: { f: () => ({ secret }) } })).toBe(
      "string",
    );
  });

  test("the methods of a class are not handed over", async () => {
    class Store {
      drop() {}
    }
    expect(await value("typeof store.drop", { globals: { store: new Store() } })).toBe("undefined");
  });

  test.each(["return 1", "throw 1", "new Uint8Array(8e6)"])(
    "nothing is left by a run that ends in %s",
    async (end) => {
      await run(
        `globalThis.a = Object.prototype.b = JSON.parse = 1; /(secret)/.test("secret");
       console.count(); console.group(); setInterval(() => console.log("old"), 1); ${end}`,
        { globals: { given: 1 } },
      );
      const code = `await new Promise((r) => setTimeout(r, 10)); console.count();
      [typeof a, typeof given, ({}).b, typeof JSON.parse, RegExp.$1 === "secret"]`;
      expect(await run(code)).toEqual({
        ok: true,
        value: ["undefined", "undefined", undefined, "function", false],
        logs: ["default: 1"],
      });
    },
  );

  test("changing a global's data changes only the copy", async () => {
    const config = { list: [1] };
    await value("config.list.push(2)", { globals: { config } });
    expect(config).toEqual({ list: [1] });
  });

  test.each(["", ", when: new Date(0)"])(
    "__proto__ is only a key on the host {…%s}",
    async (extra) => {
      const received: unknown[] = [];
      const code = `const v = { ...JSON.parse('{"__proto__": {"bad": 1}, "constructor": {"prototype": {"bad": 1}}}')${extra} };
      console.log(v); await take(v); v`;
      received.push(
        await value(code, { globals: { take: (given: unknown) => received.push(given) } }),
      );
      for (const item of received) {
        expect(Object.getPrototypeOf(item)).toBe(Object.prototype);
        expect(Object.getOwnPropertyDescriptor(item, "__proto__")?.value).toEqual({ bad: 1 });
      }
      expect(received).toHaveLength(2);
      expect({}).not.toHaveProperty("bad");
    },
  );

  test.each([
    [[["value", ["__proto__"]]]],
    [
      [
        ["value", [1]],
        ["value", [0]],
      ],
    ],
    [[["object", "", ["a", ["__proto__"], "b", ["constructor"]]]]],
    [[["bytes", "Function", ""]]],
    [[["function", 0, "f"]]],
  ])("a forged encoding gives the host only data: %j", async (table) => {
    const code =
      "Array.prototype.toJSON = () => { delete Array.prototype.toJSON; return table }; new Date()";
    const result = Object(await value(code, { globals: { table } }));
    expect(
      [result, ...Object.values(result)].filter(
        (part) => part === Array.prototype || typeof part === "function",
      ),
    ).toEqual([]);
  });

  test("a script that breaks its own built-ins gets an error, and the next run works", async () => {
    const code =
      "Array.prototype.push = Map.prototype.get = Object.keys = null; await f({ a: [1n] })";
    expect((await error(code, { globals: { f: () => 1 } })).code).toBe("RUNTIME_ERROR");
    expect(await value("1")).toBe(1);
  });

  test("each run has its own random numbers", async () => {
    const numbers: number[] = [];
    for (let round = 0; round < 5; round++) {
      numbers.push(...((await value("Array.from({ length: 200 }, Math.random)")) as number[]));
    }
    expect(new Set(numbers).size).toBe(1000);
    expect(new Set(numbers.map((number) => Math.floor(number * 10)))).toEqual(
      new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
    );
  });
});

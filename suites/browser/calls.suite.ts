import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  choose,
  field,
  openPage,
  ORDERS,
  photograph,
  type Playground,
  press,
  result,
  run,
  sentArguments,
  startPlayground,
  textOf,
} from "./support.ts";

let playground: Playground;
beforeAll(async () => {
  playground = await startPlayground({ "orders.ts": ORDERS });
});
afterAll(() => playground.stop());

async function open(name: string, options = {}) {
  const page = await openPage(playground.url, options);
  await choose(page, name);
  return page;
}

describe("the list", () => {
  test("opens on the first tool, and all of a call can be made by keyboard", async () => {
    const page = await openPage(playground.url);
    await page.getByRole("heading", { name: "greet" }).waitFor();
    await photograph(page, "first");

    await page.keyboard.press("/");
    await page.keyboard.type("apolog");
    await expect.poll(textOf(page.getByRole("link"))).toBe("apology");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "apology" }).waitFor();
    for (const text of ["Ada", "2"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.type(text);
    }
    await page.keyboard.press("Control+Enter");
    await expect.poll(textOf(result(page))).toContain("Apologise to Ada for a delay of 3 days.");
  });

  test("says where and why a function was left out, and how to mend it", async () => {
    const page = await open("onOrder");
    const [where, why, fix] = await page.getByRole("definition").allInnerTexts();
    const line = ORDERS.split("\n").findIndex((text) => text.includes("function onOrder")) + 1;
    expect(where).toBe(`orders.ts:${line}`);
    expect(why).toContain("listener");
    expect(fix).not.toBe("");
    await photograph(page, "left-out");
  });
});

describe("the form", () => {
  test("sends what was touched, and no optional field that was not", async () => {
    const page = await open("greet");
    await field(page, "name").fill("Ada");
    await run(page);
    await expect.poll(textOf(result(page))).toBe("Hello, Ada!");
    expect(await sentArguments(page)).toEqual({ name: "Ada" });

    await page.getByRole("combobox", { name: "tone" }).selectOption("formal");
    await page.getByRole("spinbutton", { name: "times" }).fill("2");
    await page.getByRole("checkbox", { name: "shout" }).check();
    await run(page);
    await expect.poll(textOf(result(page))).toBe("GOOD DAY, ADA! GOOD DAY, ADA!");

    await field(page, "times").fill("");
    await field(page, "shout").uncheck();
    await press(page, "Unset tone");
    await run(page);
    await expect.poll(() => sentArguments(page)).toEqual({ name: "Ada", shout: false });
    await page.getByRole("tab", { name: "JSON-RPC" }).click();
    await photograph(page, "json-rpc");
  });

  test("shows each error beside its field, and can send the call anyway", async () => {
    const page = await open("greet");
    await field(page, "times").fill("0");
    await run(page);
    await expect.poll(textOf(page.getByRole("alert"))).toBe("name is required\ntimes must be >= 1");
    expect(await page.locator(":focus").getAttribute("aria-invalid")).toBe("true");
    await photograph(page, "invalid");

    await press(page, "Send anyway");
    await expect.poll(textOf(result(page))).toContain("Invalid arguments for greet");
    await field(page, "name").fill("Ada");
    await expect.poll(textOf(page.getByRole("form").getByRole("alert"))).toBe("times must be >= 1");
  });

  test.for(["1e", "9007199254740993"])("sends nothing while a number reads %s", async (text) => {
    const page = await open("greet");
    await field(page, "name").fill("Ada");
    await field(page, "times").pressSequentially(text);
    await run(page);
    await expect.poll(textOf(page.getByRole("alert"))).toMatch(/number/);
    expect(await page.getByRole("region", { name: "History" }).count()).toBe(0);
  });

  test("builds lists of objects and a union, with the errors of the chosen variant alone", async () => {
    const page = await open("placeOrder");
    await field(page, "customer").fill("Ada Lovelace");
    for (const [index, sku] of ["OLD-1", "TEA-42"].entries()) {
      await press(page, "Add item to lines");
      const line = page.getByRole("group", { name: `lines[${index}]` });
      await line.getByLabel("sku").fill(sku);
      await line.getByLabel("quantity").fill(String(index + 2));
    }
    await press(page, "Remove lines[0]");
    await field(page, "Variant").selectOption("invoice");
    await run(page);
    await expect.poll(textOf(page.getByRole("alert"))).toBe("days is required");

    await field(page, "days").fill("30");
    await run(page);
    await expect.poll(textOf(result(page))).toContain("total: 37.5");
    expect(await sentArguments(page)).toEqual({
      customer: "Ada Lovelace",
      lines: [{ sku: "TEA-42", quantity: 3 }],
      payment: { method: "invoice", days: 30 },
    });
    await photograph(page, "order");
  });

  test("builds a recursive type, a tuple, null, a record and any JSON", async () => {
    const page = await open("classify");
    await field(page, "name").fill("tea");
    await press(page, "Add parent");
    await page.getByRole("group", { name: "parent" }).getByLabel("name").fill("drinks\nand more");
    await field(page, "point[0]").fill("-1.5");
    await field(page, "point[1]").fill("0");
    await field(page, "Variant").first().selectOption("null");
    await field(page, "Variant").last().selectOption("all");
    await field(page, "New key").fill("constructor");
    await press(page, "Add key to scores");
    await field(page, "constructor").fill("7");
    await field(page, "anything").fill('[1, {"a": null}]');
    await run(page);
    await expect.poll(textOf(result(page))).toContain("drinks");
    expect(await sentArguments(page)).toEqual({
      category: { name: "tea", parent: { name: "drinks\nand more" } },
      point: [-1.5, 0],
      note: null,
      limit: "all",
      scores: { constructor: 7 },
      anything: [1, { a: null }],
    });
    await photograph(page, "nested");
  });

  test("carries values to raw JSON and back, and refuses JSON that does not parse", async () => {
    const page = await open("greet");
    await field(page, "name").fill("Ada");
    await press(page, "Edit as JSON");
    const json = field(page, "Arguments as JSON");
    expect(JSON.parse(await json.inputValue())).toEqual({ name: "Ada" });
    await json.fill('{"name": "Grace",');
    await run(page);
    await expect.poll(textOf(page.getByRole("alert"))).toMatch(/JSON/);
    await photograph(page, "raw");

    await json.fill('{"name": "Grace", "times": 2}');
    await run(page);
    await expect.poll(textOf(result(page))).toBe("Hello, Grace! Hello, Grace!");
    await press(page, "Edit as form");
    expect(await field(page, "times").inputValue()).toBe("2");
  });

  test("fits a narrow window", async () => {
    const page = await open("classify", { viewport: { width: 340, height: 600 } });
    const overflow = `Math.max(...[...document.querySelectorAll("html, main")].map((box) => box.scrollWidth - box.clientWidth))`;
    expect(await page.evaluate(overflow)).toBe(0);
  });
});

describe("a call", () => {
  test("shows a failure, with its stack in the server's output", async () => {
    const page = await open("refund");
    await run(page);
    await expect.poll(textOf(page.getByRole("alert"))).toBe("The bank said no");
    await page.getByText("Server output").click();
    await expect.poll(textOf(page.getByRole("log"))).toMatch(/refund .*orders\.ts:\d+/);
    await photograph(page, "failed");
  });

  test("shows progress and logs, and Cancel reaches the function", async () => {
    const page = await open("importAll");
    await run(page);
    await expect
      .poll(textOf(result(page)))
      .toMatch(/3 of 10 · Reading March\s+info Opened the ledger/);
    await photograph(page, "running");
    await page.getByRole("button", { name: "Cancel", exact: true }).click();
    await expect.poll(textOf(page.getByRole("status"))).toContain("Cancelled");
    await page.getByText("Server output").click();
    await expect.poll(textOf(page.getByRole("log"))).toContain("The import was stopped");
  });

  test("beyond the browser's connections is queued, and the page still works", async () => {
    const page = await open("importAll");
    const running = page.getByRole("img", { name: "running" });
    for (let count = 1; count <= 6; count++) {
      await run(page);
      await expect.poll(() => running.count()).toBe(count);
    }
    await expect.poll(textOf(page.getByRole("status"))).toContain("Queued");
    const cancel = () => page.getByRole("button", { name: "Cancel", exact: true }).click();
    await cancel();
    await expect.poll(() => running.count()).toBe(5);

    await running.last().click();
    await cancel();
    await expect.poll(() => running.count()).toBe(4);
    await running.first().click();
    await expect.poll(textOf(result(page))).toContain("Reading March");
    await page.reload();
    await page.getByRole("heading", { name: "importAll" }).waitFor();
  });

  test("is sent by Enter in a line of text, and Shift+Enter starts another line", async () => {
    const page = await open("greet");
    await field(page, "name").fill("Ada");
    await page.keyboard.press("Enter");
    await expect.poll(textOf(result(page))).toContain("Hello, Ada!");
    await page.keyboard.press("Shift+Enter");
    await page.keyboard.type("King\nLovelace");
    expect(await field(page, "name").inputValue()).toBe("Ada\nKing\nLovelace");
    expect(await page.getByRole("button", { name: "Replay" }).count()).toBe(1);
  });

  test("is not sent again by Ctrl+Enter on its question, and holds up no other", async () => {
    const page = await open("ship");
    const running = page.getByRole("img", { name: "running" });
    for (let count = 1; count <= 5; count++) {
      await run(page);
      await expect.poll(() => running.count()).toBe(count);
      await page.locator("[role=dialog]:focus").waitFor();
    }
    await page.keyboard.press("Control+Enter");
    await page.keyboard.type("Turin");
    await page.keyboard.press("Enter");
    await expect.poll(textOf(result(page))).toContain('city: "Turin"');
    expect(await running.count()).toBe(4);
  });

  test("asks its question as a form", async () => {
    const page = await open("ship");
    await run(page);
    await page.getByRole("dialog").getByLabel("city").fill("Turin");
    await photograph(page, "question");
    await page.keyboard.press("Control+Enter");
    await expect
      .poll(textOf(result(page)))
      .toMatch(/express: true\s+city: "Turin"|city: "Turin"\s+express: true/);

    await run(page);
    await press(page, "Decline");
    await expect.poll(textOf(result(page))).toBe('"decline"');
  });

  test("that loops can be cancelled, and the next one works", async () => {
    const page = await open("spin");
    await run(page);
    await page.getByText("Server output").click();
    await expect.poll(textOf(page.getByRole("log"))).toContain("Spinning");
    await page.getByRole("button", { name: "Cancel", exact: true }).click();
    await choose(page, "order");
    await field(page, "id").fill("7");
    await run(page);
    await expect.poll(textOf(result(page))).toMatch(/orders:\/\/7.*id: 7/s);
  });

  test("shows an image, whose script does not run", async () => {
    const page = await open("chart");
    await run(page);
    const image = result(page).getByRole("img");
    await expect
      .poll(() => image.evaluate((shown: HTMLImageElement) => shown.naturalWidth))
      .toBe(120);
    expect(await page.title()).toBe("orders.ts · mcpkit");
    await photograph(page, "image");
  });

  test("stays in the history, from which it can be opened and replayed", async () => {
    const page = await open("greet");
    for (const name of ["Ada", "Grace"]) {
      await field(page, "name").fill(name);
      await run(page);
      await expect.poll(textOf(result(page))).toBe(`Hello, ${name}!`);
    }
    await choose(page, "refund");
    const entries = page.getByRole("region", { name: "History" }).getByRole("listitem");
    await entries.last().getByRole("button", { name: "Replay" }).click();
    await expect.poll(textOf(result(page))).toBe("Hello, Ada!");
    expect(await entries.count()).toBe(3);

    await entries.last().getByRole("button", { name: "greet" }).click();
    await expect.poll(() => field(page, "name").inputValue()).toBe("Ada");
  });
});

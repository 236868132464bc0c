import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../../test/support/cli.ts";
import {
  field,
  openPage,
  photograph,
  result,
  run,
  sentArguments,
  startPlayground,
  textOf,
} from "./support.ts";

const tools = (parameters: string) => `
  import { word } from "./lib/word.ts";
  export function greet(${parameters}) { return word + ", " + name; }`;

async function start() {
  const playground = await startPlayground({
    "tools.ts": tools("name: string, title?: string"),
    "lib/word.ts": 'export const word: string = "Hello";',
  });
  onTestFinished(playground.stop);
  const page = await openPage(playground.url);
  await field(page, "name").fill("Ada");
  return { ...playground, page };
}

test("a save applies at once and keeps what was typed, and a broken one is shown until the next", async () => {
  const { page, workspace } = await start();
  await field(page, "title").fill("Countess");
  workspace.write("lib/word.ts", "export const word = ;");
  await expect.poll(textOf(page.getByRole("alert"))).toMatch(/word\.ts:1/);
  await photograph(page, "broken");

  workspace.write("lib/word.ts", 'export const word: string = "Ciao";');
  workspace.write("tools.ts", `export function added() {}\n${tools("name: string, age?: number")}`);
  await field(page, "age").waitFor();
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  await run(page);
  await expect.poll(textOf(result(page))).toBe("Ciao, Ada");
  expect(await sentArguments(page)).toEqual({ name: "Ada" });
});

test("when a field changes its type, what it shows is what is sent", async () => {
  const { page, workspace } = await start();
  await field(page, "name").fill("42");
  workspace.write("tools.ts", tools("name: number"));
  await page.getByRole("spinbutton", { name: "name" }).waitFor();
  await run(page);
  await expect.poll(textOf(result(page))).toBe("Hello, 42");
});

test("breaking changes against the snapshot show until they are accepted", async () => {
  const { page, workspace } = await start();
  const accept = () => runCli(workspace, ["check", "tools.ts", "--update"]);
  await accept();
  workspace.write("tools.ts", tools("name: string, title: string"));
  await expect.poll(textOf(page.getByRole("alert"))).toMatch(/1 breaking change.*greet.*title/s);
  await photograph(page, "breaking");
  await accept();
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});

test("the page says so when the playground has stopped", async () => {
  const { page, stop } = await start();
  await stop();
  await expect.poll(textOf(page.getByRole("alert"))).toContain("mcpkit dev is not running");
});

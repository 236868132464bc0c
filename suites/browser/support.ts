import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startHttpCli } from "../../test/support/cli.ts";
import { createWorkspace } from "../../test/support/workspace.ts";

export const ORDERS = readFileSync(new URL("data/orders.ts", import.meta.url), "utf8");

let browser: Browser;
beforeAll(async () => {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("No chromium is on PATH. On Debian: apt-get install chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

export type Playground = Awaited<ReturnType<typeof startPlayground>>;

/** Runs `mcpkit dev` on the first of these files. */
export async function startPlayground(files: Record<string, unknown>) {
  const workspace = createWorkspace(files);
  const cli = await startHttpCli(workspace, ["dev", Object.keys(files)[0]]);
  const stop = () => cli.stop().then(workspace.remove);
  return { workspace, url: cli.url, stop };
}

/** A page for one test, which fails if the page throws or breaks its content policy. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  await page.exposeFunction("reportViolation", (text) => faults.push(text));
  await page.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportViolation(event.violatedDirective + " " + event.blockedURI))`);
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function choose(page: Page, name: string) {
  await page.getByRole("link", { name, exact: true }).click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

export const run = (page: Page) => page.getByRole("button", { name: "Run", exact: true }).click();
export const press = (page: Page, name: string) => page.getByRole("button", { name }).click();
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const result = (page: Page) => page.getByRole("tabpanel");

/** For `expect.poll`: all the text of what a locator matches now. */
export const textOf = (locator: Locator) => async () => (await locator.allInnerTexts()).join("\n");

/** The arguments of the call on show, from its JSON-RPC request. */
export async function sentArguments(page: Page) {
  await page.getByRole("tab", { name: "JSON-RPC" }).click();
  const request = JSON.parse(await result(page).locator("pre").first().innerText());
  await page.getByRole("tab", { name: "Result" }).click();
  return request.params.arguments;
}

/** With SCREENSHOTS set to a folder, saves this state there in light, dark and narrow. */
export async function photograph(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const wide = page.viewportSize();
  const save = (look: string) =>
    page.screenshot({ path: join(folder, `${name}-${look}.png`), fullPage: true });
  await save("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await save("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 380, height: 700 });
  await save("narrow");
  await page.setViewportSize(wide);
}

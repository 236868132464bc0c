import { spawn, type ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { splitWords } from "../config/split-words.ts";

/**
 * Opens a page with the command in `BROWSER` (`%s` stands for the address; `none` opens nothing), or
 * else in the default browser. It may fail unseen, so show the address too.
 */
export async function openBrowser(url: URL): Promise<void> {
  const browser = process.env.BROWSER?.trim();
  if (browser === "none") return;
  // On Windows the address passes through PowerShell, which would expand these.
  const address = url.href.replaceAll(/[$`]/g, encodeURIComponent);
  const opening = browser ? start(browser, address) : openDefault(address);
  const child = await opening.catch(() => undefined);
  child?.on("error", () => {}).unref();
}

async function start(browser: string, address: string): Promise<ChildProcess> {
  const [command = "", ...args] = existsSync(browser) ? [browser] : splitWords(browser);
  const filled = args.map((arg) => arg.replaceAll("%s", () => address));
  const all = args.some((arg) => arg.includes("%s")) ? filled : [...args, address];
  return spawn(command, all, { stdio: "ignore", detached: true });
}

async function openDefault(address: string): Promise<ChildProcess> {
  const { default: open } = await import("open");
  return open(address);
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the README's example answers the README's call, and ends with its input", () => {
  const cwd = new URL("../..", import.meta.url);
  const readme = readFileSync(new URL("README.md", cwd), "utf8");
  const [, code] = /```js\n(.*?)```/s.exec(readme);
  const [, input] = /echo '(.*)'/.exec(readme);
  const args = ["--input-type=module", "--eval", code];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });
  expect(JSON.parse(stdout).result).toEqual({ content: [{ type: "text", text: "3" }] });
  expect(status).toBe(0);
});

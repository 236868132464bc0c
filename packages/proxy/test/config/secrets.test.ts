import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "../../src/config/index.ts";
import { entry } from "./support.ts";

const RANDOM = "a1b2c3d4e5f6a7b8c9d0";
const url = "https://h.test/mcp";

test.each([
  [{ command: "x", args: ["${ANY}"] }, "opensesame"],
  [{ command: "x", env: { GITHUB_TOKEN: "plain" } }, "plain"],
  [{ command: "x", env: { PGPASSWORD: "1234" } }, "1234"],
  [{ command: "x", env: { apiKey: "plain" } }, "plain"],
  [{ command: "x", env: { AWS_SECRET: `/${RANDOM}/x` } }, `/${RANDOM}/x`],
  [{ command: "x", env: { WHATEVER: `ghp_${RANDOM}` } }, `ghp_${RANDOM}`],
  [{ command: "x", env: { ACME: "hunter2-for-me" } }, "hunter2-for-me"],
  [{ command: "x", env: { DB: "postgres://me:p%40ss@h/db" } }, "p@ss"],
  [{ command: "x", env: { DB: "Server=h;Password=plain;" } }, "plain"],
  [{ command: "x", env: { HEADERS: '{"Authorization":"Bearer plain"}' } }, "plain"],
  [
    { command: "x", env: { KEY: "-----BEGIN-----\nonelineofthekeyitself\n" } },
    "onelineofthekeyitself",
  ],
  [{ command: "x", args: ["--api-key", "plain"] }, "plain"],
  [{ command: "x", args: ["--token=plain"] }, "plain"],
  [{ command: "x", args: ["-e", "API_KEY=plain"] }, "plain"],
  [{ command: "x", args: ["--header", "X-Api-Key: plain"] }, "plain"],
  [{ command: "sh", args: ["-c", "server --token plain"] }, "plain"],
  [{ url, headers: { Authorization: "Bearer plain" } }, "plain"],
  [{ url, headers: { "X-Anything": "some value" } }, "some value"],
  [{ url, headers: { Cookie: "a=1; session=plainer" } }, "plainer"],
  [{ url: `${url}?x=1&api_key=pl%2Bain` }, "pl+ain"],
  [{ url: `https://h.test/s/${RANDOM}/mcp` }, RANDOM],
  [{ url: "https://me:plain@h.test/" }, "plain"],
])("%j keeps %s secret", (written, secret) => {
  const { secrets } = entry(written, { ANY: "opensesame" });
  expect(redact(`bad key ${secret}.`, secrets)).toBe("bad key [redacted].");
});

test("ordinary values leave messages alone", () => {
  const env = { DIR: "/home/me/data", PORT: "8080", N: "1", NODE_ENV: "production", API: url };
  const { secrets } = entry(
    {
      command: "npx",
      args: [
        "-y",
        "@modelcontextprotocol/server-filesystem",
        "${DIR}",
        "${workspaceFolder}",
        "--no-auth",
        "/srv",
      ],
      env: {
        A: "${PORT}",
        B: "${N}",
        C: "${NODE_ENV}",
        D: "${API}",
        USE_AUTH: "true",
        MAX_TOKENS: "4096",
        TOKEN_FILE: "token.json",
        GOOGLE_APPLICATION_CREDENTIALS: "/home/me/key.json",
        EMBEDDING_MODEL: "text-embedding-3-small",
        TOOLSETS: "issues,repos",
        GIT_AUTHOR: "somebody",
      },
    },
    env,
  );
  expect(secrets).toEqual([]);
  expect(entry({ url, headers: { Accept: "application/json", "X-N": "1" } }).secrets).toEqual([]);
});

test("a password in a URL becomes a header", () => {
  expect(entry({ url: "https://me:p%40ss@h.test/mcp" })).toMatchObject({
    url,
    headers: { Authorization: `Basic ${btoa("me:p@ss")}` },
  });
});

test("a secret is masked where it overlaps another, or was escaped", () => {
  expect(redact("<abcdef>", ["abcd", "cdef", ""])).toBe("<[redacted]>");
  const secret = 'a "b"/c';
  const text = `${JSON.stringify(secret)} ${encodeURIComponent(secret)}`;
  expect(redact(text, [secret])).toBe('"[redacted]" [redacted]');
});

test("no secret survives", () => {
  const word = fc.string({ unit: fc.constantFrom("x", "y", "$", "."), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(word), fc.array(word), (secrets, filler) => {
      const masked = redact([...filler, ...secrets].join(""), secrets);
      expect(secrets.filter((secret) => masked.includes(secret))).toEqual([]);
    }),
    { seed: 1 },
  );
});

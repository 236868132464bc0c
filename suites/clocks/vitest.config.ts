import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["suites/clocks/*.suite.ts"],
    testTimeout: 240_000,
    maxConcurrency: 10,
    expect: { poll: { timeout: 120_000, interval: 500 } },
  },
});

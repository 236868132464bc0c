import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Tests mostly wait for other processes, so no core is kept free.
    maxWorkers: "100%",
    // Tests start real processes, and none asserts a speed: the limit only catches a hang.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000 } },
    // Built packages run as Node loads them for users, not through Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});

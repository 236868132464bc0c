import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["suites/install/*.suite.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});

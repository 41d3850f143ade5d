import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}"],
    globalSetup: "packages/testing/src/servers/global-setup.ts",
    // Tests mostly wait for servers, so two files at once pay even on two cores.
    maxWorkers: 2,
    // These only end a test that hangs. They are generous because real servers share the machine's cores.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});

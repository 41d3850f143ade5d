import { defineConfig } from "vitest/config";

const SOURCE = "{apps,packages}/*/src/**";
/** `vi.mock` changes a module for the whole process, so a file that calls it gets one of its own. */
const MOCKING = `${SOURCE}/*.mocked.test.{ts,tsx}`;

const patience = {
  // These only end a test that hangs. They are generous because real servers share the machine's cores.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
};

export default defineConfig({
  test: {
    globalSetup: "packages/testing/src/servers/global-setup.ts",
    // Tests often wait for servers and timers, so three files at once pay even on two cores.
    maxWorkers: 3,
    projects: [
      {
        test: {
          ...patience,
          name: "shared",
          include: [`${SOURCE}/*.test.{ts,tsx}`],
          exclude: [MOCKING],
          // Loading and warming up the packages takes longer than most files' tests, so files share processes.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          unstubGlobals: true,
        },
      },
      { test: { ...patience, name: "isolated", include: [MOCKING] } },
    ],
  },
});

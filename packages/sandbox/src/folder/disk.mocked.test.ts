import { expect, onTestFinished, test, vi } from "vitest";
import { openBench, signal, untilExists } from "../testing/bench.ts";
import { hasRoom } from "./disk.ts";

vi.mock("./disk.ts", { spy: true });

test("a file that was cut short is not kept, although another sandbox has made room since", async () => {
  const bench = await openBench("bubblewrap");
  onTestFinished(() => bench.close());
  const thread = bench.thread({ report: await bench.blob("whole") });
  const sandbox = thread.open();
  const command = "printf wh > report; touch cut; until [ -e go ]; do sleep 0.01; done";
  const outcome = sandbox.exec(command, { signal }).catch(String);
  await untilExists(sandbox, "cut");

  vi.mocked(hasRoom).mockResolvedValueOnce(false);
  expect((await bench.thread().step("printf unharmed")).stdout).toBe("unharmed");
  await sandbox.writeFile("go", "");

  expect(await outcome).toContain("disk is full");
  await expect(sandbox.collect()).rejects.toThrow("disk is full");
  await sandbox.close();
  expect((await thread.step("cat report")).stdout).toBe("whole");
});

import type { RunsToExport } from "@retinue/engine";

/** `object` without its closing brace, and with a list under `key` left open. */
const opened = (object: object, key: string) => `${JSON.stringify(object).slice(0, -1)},"${key}":[`;

/** A `RunExport`, one run to a line. */
export async function* asJson({ head, runs }: RunsToExport): AsyncGenerator<string> {
  yield opened(head, "runs");
  let depth = 0;
  for await (const { run, place } of runs) {
    const finished = depth - place.length + 1;
    yield `${"]}".repeat(finished)}${finished > 0 ? "," : ""}\n${opened(run, "children")}`;
    depth = place.length;
  }
  yield `${"]}".repeat(depth + 1)}\n`;
}

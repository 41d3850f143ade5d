import { json } from "node:stream/consumers";
import { Bash, InMemoryFs, MountableFs, OverlayFs, parse, ReadWriteFs } from "just-bash";

const input = /** @type {import("./just-bash.ts").JustBashInput} */ (await json(process.stdin));
const { commandSeconds, keptFileBytes, temporaryBytes, writtenFileBytes } = input.limits;
const { stdout, stderr } = process;
process.umask(0o022);

/** @type {(stream: NodeJS.WriteStream, data: string | Uint8Array) => Promise<void>} */
const send = (stream, data) => new Promise((resolve) => stream.write(data, () => resolve()));

/** What is appended to its two files leaves this process at once. */
class Relay extends InMemoryFs {
  /** @override @type {InMemoryFs["appendFile"]} */
  appendFile = (path, content, options) => {
    const binary = (typeof options === "string" ? options : options?.encoding) === "binary";
    const data = typeof content === "string" && binary ? Buffer.from(content, "latin1") : content;
    return send(path === "/err" ? stderr : stdout, data);
  };
}

const fs = new MountableFs({ base: new InMemoryFs({}, { maxTotalBytes: temporaryBytes }) });
await fs.mkdir("/tmp");
await fs.writeFile("/dev/null", "");
fs.mount("/dev/relay", new Relay({ "/out": "", "/err": "" }));
const maxFileReadSize = keptFileBytes;
fs.mount(
  input.homeMount,
  new ReadWriteFs({ root: input.home, maxFileReadSize, maxCopySize: writtenFileBytes }),
);
/** @type {(root: string) => OverlayFs} */
const readOnly = (root) => new OverlayFs({ root, mountPoint: "/", readOnly: true, maxFileReadSize });
fs.mount(input.chatMount, readOnly(input.chat));
if (input.skills) fs.mount(input.skillsMount, readOnly(input.skills));

// The worker bounds time and memory from outside, so the interpreter's own counts need not cut real work short.
const STEPS = 1_000_000;
const bash = new Bash({
  fs,
  cwd: input.homeMount,
  env: input.environment,
  python: true,
  executionLimits: {
    maxCommandCount: STEPS,
    maxLoopIterations: STEPS,
    maxAwkIterations: STEPS,
    maxSedIterations: STEPS,
    maxJqIterations: STEPS,
    maxWorkUnits: 100 * STEPS,
    maxPythonTimeoutMs: commandSeconds * 1000,
    maxSqliteTimeoutMs: commandSeconds * 1000,
  },
});

// just-bash returns output only when the whole script ends. Sending each top-level command's output to the
// relay means that a script that is killed has already handed over what its finished commands printed.
const relayed = parse(": >>/dev/relay/out 2>>/dev/relay/err").statements[0]?.pipelines[0]?.commands[0];
// Nested scripts pass through here too, and their output is not ours to take. Nor is it after `exec >file`.
let relaying = !/\bexec\s+[\d&]*>/.test(input.command);
bash.registerTransformPlugin({
  name: "relay",
  transform({ ast }) {
    if (!relaying) return { ast };
    relaying = false;
    for (const { commands } of ast.statements.flatMap((statement) => statement.pipelines)) {
      const last = commands.at(-1);
      if (last && last.type !== "FunctionDef") last.redirections.unshift(...(relayed?.redirections ?? []));
    }
    return { ast };
  },
});

const result = await bash
  .exec(input.command, { rawScript: true })
  .catch((error) => ({ stdout: "", stderr: `bash: ${error.message}\n`, exitCode: 1 }));
await Promise.all([send(stdout, result.stdout), send(stderr, result.stderr)]);
process.exit(result.exitCode);

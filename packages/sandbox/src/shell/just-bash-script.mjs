import { json } from "node:stream/consumers";
import { Bash, InMemoryFs, MountableFs, OverlayFs, ReadWriteFs } from "just-bash";

const input = /** @type {import("./just-bash.ts").JustBashInput} */ (await json(process.stdin));
const maxFileReadSize = input.limits.keptFileBytes;
process.umask(0o022);

const fs = new MountableFs({ base: new InMemoryFs() });
await fs.mkdir("/tmp");
fs.mount(input.homeMount, new ReadWriteFs({ root: input.home, maxFileReadSize }));
fs.mount(
  input.chatMount,
  new OverlayFs({ root: input.chat, mountPoint: "/", readOnly: true, maxFileReadSize }),
);

const stop = new AbortController();
process.on("SIGTERM", () => stop.abort());
const bash = new Bash({ fs, cwd: input.homeMount, env: input.environment, python: true });
const result = await bash.exec(input.command, { signal: stop.signal, rawScript: true });
process.stdout.write(result.stdout, () =>
  process.stderr.write(result.stderr, () => process.exit(result.exitCode)),
);

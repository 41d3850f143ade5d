import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type RunningCommand, runRetinue } from "../instance/command.ts";
import type { ComposeService } from "./compose.ts";

/** A web or a worker. Nothing starts it again but `start` and `restart`. */
export type Member = {
  /** Web's own address, or that of a worker's health check. */
  url: string;
  dataDir: string;
  /** The latest process. Web's server is its child. */
  readonly process: RunningCommand;
  /** Runs its health check from docker-compose.yml. */
  isHealthy(): Promise<boolean>;
  /** Resolves once the process has ended. SIGSTOP and SIGCONT resolve at once. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** At the same address. Resolves once it is ready. */
  start(): Promise<void>;
  restart(signal?: NodeJS.Signals): Promise<void>;
};

type Place = { port: number; dataDir: string; env: Record<string, string> };

/** Runs a service's command as a plain process, at a port of its own in place of the container's. */
export function launchMember(service: ComposeService, { port, dataDir, env }: Place): Member {
  const check = service.healthcheck?.test.slice(1) ?? [];
  const containerPort = new URL(check.at(-1) ?? "").port;
  const moved = (text: string) => text.replace(new RegExp(`(?<=^|:)${containerPort}(?=$|/)`), String(port));
  const [checker = "", ...checkArgs] = check.map(moved);
  const args = [...service.command.map(moved), ...(service.command[0] === "web" ? ["--reuse-build"] : [])];
  const variables = { ...env, PORT: moved(service.environment.PORT ?? ""), RETINUE_DATA_DIR: dataDir };
  let running = runRetinue(args, variables);

  const member: Member = {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    get process() {
      return running;
    },
    isHealthy: () =>
      promisify(execFile)(checker, checkArgs, { env: { PATH: process.env.PATH } }).then(
        () => true,
        () => false,
      ),
    kill: (signal) => running.kill(signal),
    async start() {
      running = runRetinue(args, variables);
      await whenReady(member);
    },
    async restart(signal) {
      await member.kill(signal);
      await member.start();
    },
  };
  return member;
}

export async function whenReady(member: Member): Promise<void> {
  await member.process.waitFor(/The (web server is ready|worker is running)/);
}

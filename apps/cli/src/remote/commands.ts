import type { Command } from "commander";

export function addRemoteCommands(_program: Command, _stop: AbortSignal): void {}

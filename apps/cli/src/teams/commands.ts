import type { Command } from "commander";

export function addTeamCommands(_program: Command, _stop: AbortSignal): void {}

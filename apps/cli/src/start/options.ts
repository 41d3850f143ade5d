import { InvalidArgumentError, Option } from "commander";

const MAX_WORKERS = 64;

function workerCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_WORKERS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_WORKERS}.`);
}

export const WORKERS = new Option("--workers <count>", "how many workers to run")
  .argParser(workerCount)
  .default(1);

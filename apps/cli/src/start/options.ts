import { InvalidArgumentError, Option } from "commander";

const MAX_WORKERS = 64;
const MAX_SECONDS = 3600;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export const WORKERS = new Option("--workers <count>", "how many workers to run")
  .argParser(wholeNumber(0, MAX_WORKERS))
  .default(1);

export const NOTICE = new Option(
  "--notice <seconds>",
  "after SIGTERM, how long to serve on while health is 503",
)
  .argParser(wholeNumber(0, MAX_SECONDS))
  .default(2);

export const GRACE = new Option("--grace <seconds>", "after the notice, how long requests in flight may take")
  .argParser(wholeNumber(0, MAX_SECONDS))
  .default(30);

export const HEALTH_PORT = new Option(
  "--health-port <port>",
  "answer health checks on this port of HOST",
).argParser(wholeNumber(1, 65_535));

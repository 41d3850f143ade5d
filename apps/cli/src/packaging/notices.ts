import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "../checkout.ts";
import { findLibrary, isInstalled, type Library, libraryAt } from "./libraries.ts";

const APPS = ["apps/cli", "apps/web", "apps/worker"];
const LICENCE_FILE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;

/** The apps' dependencies at any depth. Bundlers leave some out, so this is more than is packed, never less. */
function packedLibraries(): Library[] {
  const found = new Map(APPS.map((app) => [join(CHECKOUT, app), libraryAt(join(CHECKOUT, app))]));
  for (const { dependencies, folder } of found.values()) {
    for (const name of Object.keys(dependencies)) {
      const library = findLibrary(name, folder, CHECKOUT);
      if (library && !isInstalled(library)) found.set(library.folder, library);
    }
  }
  return [...found.values()].filter(({ name }) => !name.startsWith("@retinue/"));
}

function noticeOf({ name, version, license, folder }: Library): string {
  // Next holds copies of other libraries, each with its licence.
  const texts = readdirSync(folder, { recursive: name === "next", withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8").trim());
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...new Set(texts)].join("\n\n");
}

export function thirdPartyNotices(): string {
  const notices = [...new Set(packedLibraries().map(noticeOf))].sort();
  const heading = "This package may hold code from the libraries below, each under its own licence.";
  return `${[heading, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

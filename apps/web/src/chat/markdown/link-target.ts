import { type FileRef, SANDBOX_HOME } from "@retinue/contracts";

type LinkTarget = { kind: "web"; url: string } | { kind: "file"; file: FileRef } | { kind: "none" };

const IN_HOME = new RegExp(`^(sandbox:|file://)?(${SANDBOX_HOME}/|~/|\\./)`);

/**
 * Where a link that a model wrote may lead: to the web, or to one of these files. Nothing else is a
 * link, so a model can neither run a script nor point at this app's own routes.
 */
export function linkTarget(href: string, files: readonly FileRef[]): LinkTarget {
  if (/^(https?:\/\/|mailto:)/i.test(href)) return { kind: "web", url: href };
  const paths = [href, decoded(href)].map((path) => path.replace(IN_HOME, ""));
  const file = files.find(({ name }) => paths.includes(name.replace(IN_HOME, "")));
  return file ? { kind: "file", file } : { kind: "none" };
}

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

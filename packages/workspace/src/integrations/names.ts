import { createHash } from "node:crypto";

const SLUG_CHARS = 20;
const NAME_CHARS = 64;
const HASH_CHARS = 8;

/** It has no double underscore, so it ends where a tool's own name begins. Some providers want a letter first. */
export function freeSlug(name: string, taken: string[]): string {
  const base =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^[^a-z]+/, "")
      .slice(0, SLUG_CHARS)
      .replace(/_$/, "") || "tools";
  let slug = base;
  for (let number = 2; taken.includes(slug); number++) slug = `${base}_${number}`;
  return slug;
}

/**
 * A name that every provider accepts. It depends on no other tool, so approvals keep their meaning when a
 * server's list changes.
 */
export function toolAlias(slug: string, remoteName: string): string {
  const whole = `${slug}__${remoteName}`;
  if (whole.length <= NAME_CHARS && /^[\w-]+$/.test(whole)) return whole;
  const hash = createHash("sha256").update(remoteName).digest("hex").slice(0, HASH_CHARS);
  return `${whole.replace(/[^\w-]/g, "_").slice(0, NAME_CHARS - HASH_CHARS - 1)}_${hash}`;
}

import { unzipSync } from "fflate";

const MB = 1024 * 1024;

/**
 * Refuses an Office file by the sizes in its zip directory, before anything is unpacked. One that lies about
 * them ends at the memory cap.
 * @type {(bytes: Buffer, format: "docx" | "xlsx" | "pptx", limits: import("./reader.ts").Limits) => { ok: false, cause: string } | null}
 */
export function refuseUnpacked(bytes, format, limits) {
  if (bytes.toString("latin1", 0, 2) !== "PK") return null;
  let all = 0;
  let markup = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      all += originalSize;
      if (/\.(xml|rels)$/i.test(name)) markup += originalSize;
      return false;
    },
  });
  /** @type {(what: string, size: number, limit: number) => { ok: false, cause: string } | null} */
  const over = (what, size, limit) =>
    size > limit
      ? {
          ok: false,
          cause: `${what} to ${Math.ceil(size / MB).toLocaleString("en")} MB, and the limit is ${limit / MB} MB. Split it into smaller files`,
        }
      : null;
  return (
    over("it unpacks", all, limits.unpackedBytes) ??
    over("its text and formatting unpack", markup, limits.markupBytes[format])
  );
}

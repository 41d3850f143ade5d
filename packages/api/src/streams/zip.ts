import { PassThrough, Readable } from "node:stream";
import type { ArchiveFile } from "@retinue/workspace";
import { ZipFile } from "yazl";

/** It opens one file at a time, as the archive is read. Destroying it closes the one that is open. */
export function zip(files: ArchiveFile[]): Readable {
  const archive = new ZipFile();
  const output = archive.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  let open: Readable | undefined;
  archive.on("error", fail);
  output.on("close", () => open?.destroy());
  for (const file of files) {
    archive.addReadStreamLazy(file.path, (give) => {
      if (output.destroyed) return;
      open = Readable.from(file.content(), { objectMode: false }).on("error", fail);
      give(null, open);
    });
  }
  archive.end();
  return output;
}

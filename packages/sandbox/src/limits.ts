import { LIMITS } from "@retinue/contracts";

export const MB = 1024 * 1024;

export const SANDBOX_LIMITS = {
  commandSeconds: 300,
  commandsAtOnce: 16,
  processes: 128,
  openFiles: 256,
  processMemoryBytes: 2048 * MB,
  /** For each of stdout and stderr. */
  outputBytes: MB,
  temporaryBytes: 256 * MB,
  /** What a command may write to one file. Only `keptFileBytes` of it would be kept. */
  writtenFileBytes: 512 * MB,
  /** What the commands of one step may add to the folder before they are stopped. */
  growthBytes: 1024 * MB,
  growthEntries: 20_000,
  keptFileBytes: LIMITS.uploadBytes,
  keptBytes: 1024 * MB,
  keptEntries: 2_000,
  folderDepth: 40,
  readBytes: LIMITS.uploadBytes,
  editedFileBytes: 5 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${(Math.ceil((bytes / MB) * 10) / 10).toLocaleString("en")} MB`;
}

import { z } from "zod";

/** A file that can be downloaded. A run's file is named by its path in the sandbox, so it may hold slashes. */
export const FileRef = z.object({ id: z.string(), name: z.string(), size: z.int() });
export type FileRef = z.infer<typeof FileRef>;

/** `role` is that of the latest message that has a file of this name. */
export const ChatFile = FileRef.extend({ role: z.enum(["user", "assistant"]) });
export type ChatFile = z.infer<typeof ChatFile>;

/** `hash` is the SHA-256 of the bytes, in hex, and their key in the workspace's blob store. */
export type StoredFile = FileRef & { hash: string };

export function toFileRef({ id, name, size }: StoredFile): FileRef {
  return { id, name, size };
}

/** A skill's file. `path` is relative to /mnt/skills, so it starts with the skill's name. */
export type SkillFile = { path: string; hash: string; size: number };

/** What stands at one path of a sandbox. */
export type FileContent =
  | { kind: "blob"; hash: string; size: number; executable?: boolean }
  | { kind: "directory" }
  | { kind: "link"; target: string }
  | { kind: "text"; text: string }
  /** Written from stored rows when the sandbox is opened: a thread's first `entries` entries. */
  | { kind: "transcript"; threadId: string; entries: number };

/** `path` is relative to the sandbox home. Null content means that it was deleted. */
export type FileChange = { path: string; content: FileContent | null };

/** The truth about a sandbox's home, by relative path. Folders that hold something need no entry. */
export type Manifest = ReadonlyMap<string, FileContent>;

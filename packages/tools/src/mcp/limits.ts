export const MCP_LIMITS = {
  tools: 500,
  listPages: 500,
  descriptionChars: 8000,
  /** Of all its schemas together, since every run that has the server reads them. */
  schemaChars: 4_000_000,
  messageBytes: 25 * 1024 * 1024,
  connectMs: 20_000,
  /** A program such as `npx` may first have to install the server. */
  startMs: 60_000,
  listMs: 30_000,
  /** A call that neither answers nor reports progress for this long is given up. */
  quietMs: 5 * 60_000,
  callMs: 30 * 60_000,
  idleMs: 5 * 60_000,
  probeMs: 3000,
} as const;

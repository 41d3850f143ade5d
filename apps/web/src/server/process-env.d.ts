declare namespace NodeJS {
  /** Next declares NODE_ENV as required, which would forbid every package to give a child process a bare environment. */
  interface ProcessEnv {
    readonly NODE_ENV?: "development" | "production" | "test";
  }
}

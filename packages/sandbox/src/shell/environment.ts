import { SANDBOX_HOME } from "@retinue/contracts";

/** All that a command finds in its environment. */
export const ENVIRONMENT = {
  HOME: SANDBOX_HOME,
  USER: "user",
  PATH: "/usr/local/bin:/usr/bin:/bin",
  LANG: "C.UTF-8",
  TZ: "UTC",
  // Caches in the home folder would be stored and handed on as if they were the agent's work.
  XDG_CACHE_HOME: "/tmp/.cache",
  XDG_CONFIG_HOME: "/tmp/.config",
  PYTHONDONTWRITEBYTECODE: "1",
  // A stopped script has then already handed over what it printed.
  PYTHONUNBUFFERED: "1",
  // With one thread for each core of a large host, importing numpy would use up the limits.
  OPENBLAS_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
  NUMEXPR_NUM_THREADS: "1",
  // There is no display, so charts go to files.
  MPLBACKEND: "Agg",
};

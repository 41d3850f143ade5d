import { installation } from "#installation";

/** Must come before any import of `@retinue/db`, which is why commands import their work late. */
export const generatePrismaClient = (stop: AbortSignal) => installation.prepareDatabaseClient(stop);

import { RetinueError } from "@retinue/contracts";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { hashToken } from "../access/secret-tokens.ts";
import type { Services } from "../services.ts";

// With no proxy in front a client can claim any network address, so each limit by address has another beside it.
const LIMITS = {
  passwordByEmail: { attempts: 10, minutes: 15, of: "wrong passwords for this email" },
  passwordByAddress: { attempts: 100, minutes: 15, of: "wrong passwords from your network" },
  resetByEmail: { attempts: 3, minutes: 15, of: "reset links asked for this email" },
  resetByAddress: { attempts: 30, minutes: 15, of: "reset links asked from your network" },
  signUpByAddress: { attempts: 10, minutes: 60, of: "sign-ups from your network" },
  signUpByAnyone: { attempts: 200, minutes: 60, of: "sign-ups on this server" },
};

type Limit = keyof typeof LIMITS;

function limiter({ db }: Services, limit: Limit): RateLimiterPostgres {
  return new RateLimiterPostgres({
    storeClient: db.pool,
    storeType: "pool",
    tableName: "RateLimit",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: limit,
    points: LIMITS[limit].attempts,
    duration: LIMITS[limit].minutes * 60,
  });
}

/** Counts before the work is done, so that attempts made at the same time cannot all slip under the limit. */
export async function countAttempt(services: Services, limit: Limit, subject: string): Promise<void> {
  try {
    const { isFirstInDuration } = await limiter(services, limit).consume(hashToken(subject));
    // Strangers choose the subjects, so each new counter clears away those that have run out.
    if (isFirstInDuration)
      await services.db.prisma.rateLimit.deleteMany({ where: { expire: { lt: Date.now() } } });
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    const minutes = Math.ceil(retryAfterSeconds / 60);
    const message = `There have been too many ${LIMITS[limit].of}. Try again in ${minutes} minute${minutes === 1 ? "" : "s"}.`;
    throw new RetinueError("rate_limited", message, { retryAfterSeconds });
  }
}

export async function refundAttempt(services: Services, limit: Limit, subject: string): Promise<void> {
  await limiter(services, limit).reward(hashToken(subject));
}

export async function forgetAttempts(services: Services, limit: Limit, subject: string): Promise<void> {
  await limiter(services, limit).delete(hashToken(subject));
}

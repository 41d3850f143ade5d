import { QueueState } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";
import { demandOperator } from "./only-operator.ts";

/**
 * Read from the runs themselves: the job queue may have lost jobs, and never sees a run that a cap holds back.
 * A root that waits for its turn in a chat is in neither line.
 */
export async function getQueueState(person: Person): Promise<QueueState> {
  demandOperator(person);
  const [row] = await person.services.db.unscoped("Workers serve every workspace").$queryRaw<unknown[]>`
    WITH queued AS (
      SELECT kind, (state -> 'admitted')::boolean AS admitted,
        greatest(0, round(extract(epoch FROM now() - "queuedAt") * 1000)) AS "waitMs"
      FROM "Run" WHERE status = 'queued')
    SELECT
      (SELECT count(*)::int FROM "Run" WHERE status = 'running') AS running,
      (SELECT json_build_object('runs', count(*), 'oldestWaitMs', max("waitMs")) FROM queued
        WHERE admitted) AS "waitingForWorker",
      (SELECT json_build_object('runs', count(*), 'oldestWaitMs', max("waitMs")) FROM queued
        WHERE NOT admitted AND kind <> 'root') AS "waitingUnderCap"`;
  return QueueState.parse(row);
}

import {
  duplicateAgent,
  getVersion,
  listDeletedAgents,
  listVersions,
  restoreVersion,
  undeleteAgent,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const versions = {
  list: route.versions.list.handler(({ context, input }) => listVersions(context.actor, input.id, input)),
  get: route.versions.get.handler(({ context, input }) => getVersion(context.actor, input.id, input.number)),
  restore: route.versions.restore.handler(({ context, input }) =>
    restoreVersion(context.actor, input.id, input.version, input.revision),
  ),
  duplicate: route.versions.duplicate.handler(({ context, input }) =>
    duplicateAgent(context.actor, input.id),
  ),
  deleted: route.versions.deleted.handler(({ context, input }) => listDeletedAgents(context.actor, input)),
  undelete: route.versions.undelete.handler(({ context, input }) =>
    done(undeleteAgent(context.actor, input.id)),
  ),
};

import { exportTeam, importTeam } from "@retinue/workspace";
import { route } from "./builders.ts";

export const teams = {
  export: route.teams.export.handler(({ context }) => exportTeam(context.actor)),
  exportAgent: route.teams.exportAgent.handler(({ context, input }) => exportTeam(context.actor, input.id)),
  import: route.teams.import.handler(({ context, input }) => importTeam(context.actor, input)),
};

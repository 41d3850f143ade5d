import { activityReport, listCalls, listThumbs, setThumb } from "@retinue/workspace";
import { route } from "./builders.ts";

export const activity = {
  report: route.activity.report.handler(({ context, input: { id, ...filter } }) =>
    activityReport(context.actor, id, filter),
  ),
  calls: route.activity.calls.handler(({ context, input: { id, ...query } }) =>
    listCalls(context.actor, id, query),
  ),
  thumbs: route.activity.thumbs.handler(({ context, input }) => listThumbs(context.actor, input.id)),
  setThumb: route.activity.setThumb.handler(({ context, input: { id, ...thumb } }) =>
    setThumb(context.actor, id, thumb),
  ),
};

import { oc } from "@orpc/contract";
import { z } from "zod";
import { ById } from "./paging.ts";

export const chains = {
  resume: oc
    .route({
      method: "POST",
      path: "/runs/{id}/resume",
      summary: "Resume a chain from the stage at which it failed or was stopped",
      description: "Finished steps are kept. A run is resumed once: a repeat gives the same new run.",
    })
    .input(ById)
    .output(z.object({ runId: z.string() })),
};

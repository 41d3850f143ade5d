import { AUDIT_WORDS, AuditFilter, auditDetailsInWords, DayRange, RetinueError } from "@retinue/contracts";
import { type Actor, allAuditEvents, archiveOf, demand, usageLines } from "@retinue/workspace";
import contentDisposition from "content-disposition";
import type { z } from "zod";
import { comesFromOwnPages } from "../http/credentials.ts";
import { API_PREFIX } from "../http/json-handler.ts";
import type { ActorNow } from "./access-watch.ts";
import { csv } from "./csv.ts";
import { watchedBody } from "./watched-body.ts";
import { zip } from "./zip.ts";

const CSV_TYPE = "text/csv; charset=utf-8";

export function readQuery<Query>(request: Request, schema: z.ZodType<Query>): Query {
  const { data, error } = schema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new RetinueError("invalid_input", faults.join(" "));
}

type Attachment = { name: string; type: string; content: AsyncIterable<Uint8Array>; release?(): void };

const today = () => new Date().toISOString().slice(0, 10);

async function usageCsv(request: Request, actor: Actor): Promise<Attachment> {
  const { from, to, lines } = usageLines(actor, readQuery(request, DayRange));
  const content = csv(lines, {
    "Day (UTC)": ({ day }) => ({ date: day }),
    Person: (line) => line.person,
    Email: (line) => line.email,
    Agent: (line) => line.agent,
    Model: (line) => line.model,
    "Model calls": (line) => line.modelCalls,
    "Input tokens": (line) => line.inputTokens,
    "Cached input tokens": (line) => line.cachedInputTokens,
    "Output tokens": (line) => line.outputTokens,
    "Cost (USD)": (line) => line.costUsd ?? "cost unknown",
    Estimated: (line) => (line.estimated ? "yes" : "no"),
  });
  return { name: `usage-${from}-to-${to}.csv`, type: CSV_TYPE, content };
}

async function auditCsv(request: Request, actor: Actor): Promise<Attachment> {
  const content = csv(allAuditEvents(actor, readQuery(request, AuditFilter)), {
    "Time (UTC)": ({ createdAt }) => ({ date: createdAt.slice(0, 19).replace("T", " ") }),
    Person: (event) => event.actorName,
    What: (event) => AUDIT_WORDS[event.action],
    Target: (event) => event.targetName,
    Details: (event) => auditDetailsInWords(event.details),
    Action: (event) => event.action,
    "Person id": (event) => event.actorId,
    "Target id": (event) => event.targetId,
  });
  return { name: `audit-${today()}.csv`, type: CSV_TYPE, content };
}

async function workspaceZip(request: Request, actor: Actor): Promise<Attachment> {
  // It is costly and audited, so a link on another site must not start one.
  if (!comesFromOwnPages(request, actor.services.config.publicUrl)) {
    throw new RetinueError("forbidden", "Start the export from the workspace's settings.");
  }
  const content = zip(await archiveOf(actor));
  return {
    name: `workspace-${today()}.zip`,
    type: "application/zip",
    content,
    release: () => content.destroy(),
  };
}

type Export = {
  start(request: Request, actor: Actor): Promise<Attachment>;
  /** The right that the asker needs until the last byte. */
  to: "oversee the workspace" | "export the workspace";
};

const EXPORTS = new Map<string, Export>([
  [`GET ${API_PREFIX}/admin/usage/export`, { start: usageCsv, to: "oversee the workspace" }],
  [`GET ${API_PREFIX}/admin/audit/export`, { start: auditCsv, to: "oversee the workspace" }],
  [`GET ${API_PREFIX}/admin/workspace/export`, { start: workspaceZip, to: "export the workspace" }],
]);

/** Undefined when `route` is not an export. */
export function exportStreams(
  route: string,
  request: Request,
  actor: Actor,
  actorNow: ActorNow,
): Promise<Response> | undefined {
  const found = EXPORTS.get(route);
  return found?.start(request, actor).then(async ({ name, type, ...source }) => {
    const check = async () => demand(await actorNow(), { to: found.to });
    return new Response(await watchedBody(request, actor.services, source, check), {
      headers: { "content-type": type, "content-disposition": contentDisposition(name) },
    });
  });
}

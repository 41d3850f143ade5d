import type { Subject } from "@retinue/contracts";
import type { AccessRequest } from "@retinue/db";
import type { Actor, Scope } from "../access/actor.ts";
import { type AgentProfile, agentProfiles } from "../agents/profiles.ts";
import { findSubjects, ownersOf } from "./subjects.ts";

function send(
  { services }: Scope,
  to: string | null | undefined,
  subject: string,
  paragraphs: string[],
): void {
  if (to) services.mailer?.post({ to, subject, text: paragraphs.filter(Boolean).join("\n\n") });
}

export async function emailOwners(
  actor: Actor,
  agent: AgentProfile,
  subjects: Subject[],
  note: string,
): Promise<void> {
  if (!actor.services.mailer) return;
  const whom = subjects.map(({ id, name }) => (id === actor.userId ? "themselves" : name)).join(", ");
  for (const { email } of await ownersOf(actor, [agent.id])) {
    send(actor, email, `${actor.name} asks for access to ${agent.name}`, [
      `${actor.name} asks for access to ${agent.name}, for ${whom}.`,
      note,
      `Grant or decline it in your inbox: ${actor.services.config.publicUrl}/inbox?workspace=${actor.workspaceId}`,
    ]);
  }
}

export async function emailOutcomes(scope: Scope, requests: AccessRequest[]): Promise<void> {
  if (!scope.services.mailer || requests.length === 0) return;
  const agents = await agentProfiles(
    scope,
    requests.map(({ agentId }) => agentId),
  );
  const subjects = await findSubjects(
    scope,
    requests.flatMap(({ subjectId, requestedById }) => [subjectId, requestedById]),
  );
  for (const { agentId, subjectId, requestedById, status } of requests) {
    const agent = agents.find(({ id }) => id === agentId);
    const subject = subjects.get(subjectId);
    if (!agent || !subject) continue;
    const whom = subjectId === requestedById ? "you" : subject.name;
    send(scope, subjects.get(requestedById)?.email, `Access to ${agent.name} was ${status}`, [
      `Your request was ${status}: access to ${agent.name} for ${whom}.`,
      scope.services.config.publicUrl,
    ]);
  }
}

import {
  type IntegrationAuth,
  type IntegrationKind,
  type IntegrationPatch,
  type IntegrationTool,
  type JsonObject,
  RetinueError,
} from "@retinue/contracts";
import type { Actor, Scope } from "../access/actor.ts";
import { mayRunCommands } from "./views.ts";

/** Where an integration's calls go. */
export type Target = {
  kind: IntegrationKind;
  address: string;
  settings: JsonObject;
  environment: Record<string, string>;
};

/** What an MCP server says of itself. One that wants a sign-in first says nothing more. */
type Finding = { auth: IntegrationAuth; transport?: string; toolsFor?(slug: string): IntegrationTool[] };

/** The MCP client sits above this package, so it is handed in. It throws if the server cannot be used. */
export type Inspector = (scope: Scope, target: Target) => Promise<Finding>;

const invalid = (message: string) => new RetinueError("invalid_input", message);

/** Refuses what this person may not set, and what an integration of this kind does not have. */
export function checkFields(actor: Actor, kind: IntegrationKind, fields: IntegrationPatch): void {
  if (kind !== "stdio") {
    if (fields.arguments?.length || Object.keys(fields.environment ?? {}).length > 0) {
      throw invalid("Only a stdio server has arguments and an environment. Leave them out.");
    }
    return;
  }
  if (!mayRunCommands(actor)) {
    throw new RetinueError(
      "forbidden",
      "A stdio server runs on this server's own machines, so only its operator, signed in, can add or change one. Ask them.",
    );
  }
  if (fields.auth && fields.auth.type !== "none") {
    throw invalid("auth: Nobody signs in to a stdio server. Put its secrets in its environment.");
  }
}

export function checkedAddress(kind: IntegrationKind, typed: string): string {
  if (kind === "stdio") return typed;
  const written = /^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `https://${typed}`;
  const url = URL.canParse(written) ? new URL(written) : null;
  if (!url || !/^https?:$/.test(url.protocol)) throw invalid("address: Enter an http or https address.");
  if (url.username || url.password) {
    throw invalid("address: Leave the name and password out. People give theirs when they connect.");
  }
  return written;
}

/** A null stands for the value that the variable has now. */
export function nextEnvironment(
  given: IntegrationPatch["environment"],
  before: Record<string, string>,
): Record<string, string> {
  const entries = Object.entries(given ?? before).map(([name, value]) => {
    const next = value ?? (Object.hasOwn(before, name) ? before[name] : undefined);
    if (next === undefined) throw invalid(`environment: ${name} has no value yet. Give it one.`);
    return [name, next] as const;
  });
  return Object.fromEntries(entries);
}

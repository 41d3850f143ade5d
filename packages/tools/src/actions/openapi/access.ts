import { IntegrationAuth, type JsonObject, PATH_PLACEHOLDER } from "@retinue/contracts";
import { listOf, objectOf, wordsOf } from "./references.ts";

const MAX_LISTED = 50;

function absolute(address: string, base: string | undefined): string | null {
  if (!URL.canParse(address, base)) return null;
  const url = new URL(address, base);
  return /^https?:$/.test(url.protocol) && !address.includes("{") ? url.href : null;
}

/** As the document writes them, with each variable at its default. */
export function writtenServers(servers: unknown): string[] {
  return listOf(servers)
    .slice(0, MAX_LISTED)
    .map(objectOf)
    .map(({ url, variables }) =>
      wordsOf(url, 2000).replace(
        PATH_PLACEHOLDER,
        (placeholder, name) => wordsOf(objectOf(objectOf(variables)[name]).default, 200) || placeholder,
      ),
    );
}

/** `origin` is the address that the document was fetched from, if it was. */
export function serversOf(
  document: JsonObject,
  origin: string | undefined,
): { servers: string[]; notes: string[] } {
  const written = writtenServers(document.servers);
  const servers = (written.length > 0 ? written : ["/"])
    .flatMap((address) => absolute(address, origin) ?? [])
    .map((address) => address.replace(/\/+$/, ""));
  if (servers.length === 0) {
    const note = written[0]
      ? `The document gives its address only as ${written[0]}. Enter the whole address.`
      : "The document names no server. Enter the address.";
    return { servers, notes: [note] };
  }
  const variables = Object.keys(objectOf(objectOf(listOf(document.servers)[0]).variables)).join(", ");
  const notes = variables
    ? [`The address holds the document's default for ${wordsOf(variables, 200)}. Check it.`]
    : [];
  return { servers: [...new Set(servers)], notes };
}

/** Null if Retinue cannot sign in that way. */
function authFor(scheme: JsonObject, scopes: unknown[], server: string | undefined): unknown {
  const word = wordsOf(scheme.scheme, 30).replace(/^./, (letter) => letter.toUpperCase());
  if (scheme.type === "http" && /^(bearer|basic|token)$/i.test(word)) return { type: "header", prefix: word };
  if (scheme.type === "apiKey" && scheme.in === "header")
    return { type: "header", header: scheme.name, prefix: "" };
  if (scheme.type !== "oauth2" && scheme.type !== "openIdConnect") return null;
  const flow = objectOf(objectOf(scheme.flows).authorizationCode);
  if (!flow.authorizationUrl) return { type: "header" };
  return {
    type: "oauth",
    scopes:
      scopes
        .map((scope) => wordsOf(scope, 200))
        .join(" ")
        .slice(0, 1000) || null,
    endpoints: {
      authorization: absolute(wordsOf(flow.authorizationUrl, 2000), server),
      token: absolute(wordsOf(flow.tokenUrl, 2000), server),
    },
  };
}

/** The first way of signing in that Retinue has: of those that the document requires, or else of any that it defines. */
export function authOf(
  document: JsonObject,
  server: string | undefined,
): { auth: IntegrationAuth; notes: string[] } {
  const schemes = objectOf(objectOf(document.components).securitySchemes);
  const required = new Map(listOf(document.security).flatMap((choice) => Object.entries(objectOf(choice))));
  const names = [...new Set([...required.keys(), ...Object.keys(schemes)])].slice(0, MAX_LISTED);
  for (const name of names) {
    const { data: auth } = IntegrationAuth.safeParse(
      authFor(objectOf(schemes[name]), listOf(required.get(name)), server),
    );
    if (auth?.type === "header" && auth.prefix === "Basic") {
      return { auth, notes: ["It uses Basic sign-in, so a connection's secret is user:password in Base64."] };
    }
    if (auth) return { auth, notes: [] };
  }
  const note = `Its way of signing in (${wordsOf(names.join(", "), 200)}) is not supported. Retinue sends a secret in a header, or uses OAuth.`;
  return { auth: { type: "none" }, notes: names.length > 0 ? [note] : [] };
}

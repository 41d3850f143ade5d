import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { RetinueError } from "@retinue/contracts";
import ipaddr from "ipaddr.js";
import { Agent, buildConnector, fetch as undiciFetch } from "undici";

export class AddressRefusedError extends RetinueError {
  constructor(host: string) {
    super(
      "forbidden",
      `${host} is a private address. Use a public one, or ask the operator to set RETINUE_ALLOW_PRIVATE_ADDRESSES.`,
    );
  }
}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** Only ordinary internet addresses pass: every special range is refused, whatever it is for. */
export function isPublicAddress(text: string): boolean {
  const address = ipaddr.parse(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  // On a network with only IPv6, this is how every IPv4 server is reached.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(-4).join("."));
  return address.range() === "unicast" && address.match(GLOBAL_IPV6);
}

/** Callers set their own deadlines: a model may think for many minutes before its first byte. */
const POOL_OPTIONS = { headersTimeout: 0, bodyTimeout: 0 };

/** Judges the very addresses that the socket then uses, so a name cannot change its answer in between. */
export function guardedAgent(isAllowed: (address: string) => boolean): Agent {
  const checkedLookup: LookupFunction = (host, options, done) =>
    lookup(host, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
      done(addresses.every(isAllowed) ? null : new AddressRefusedError(host), found, family);
    });
  const connect = buildConnector({ lookup: checkedLookup });
  return new Agent({
    ...POOL_OPTIONS,
    connect(options, done) {
      // An IP literal is never looked up.
      const refused = isIP(options.hostname) !== 0 && !isAllowed(options.hostname);
      if (refused) done(new AddressRefusedError(options.hostname), null);
      else connect(options, done);
    },
  });
}

/** The global `fetch` is not used: frameworks replace it, and a replacement may drop the dispatcher. */
export function fetchThrough(dispatcher: Agent): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, signal: null });
    const response = await undiciFetch(request.url, {
      method: request.method,
      headers: [...request.headers],
      body: request.body && (await request.arrayBuffer()),
      redirect: request.redirect,
      signal: init?.signal ?? (input instanceof Request ? input.signal : null),
      dispatcher,
    });
    const { status, statusText, headers } = response;
    const body: unknown = response.body;
    const result = new Response(body instanceof ReadableStream ? body : null, {
      status,
      headers: [...headers],
    });
    // The getters also keep `response` alive: undici cancels the unread body of one that is collected.
    return Object.defineProperties(result, {
      // Not given to the constructor, which throws for a reason phrase that is not Latin.
      statusText: { value: statusText },
      url: { get: () => response.url },
      redirected: { get: () => response.redirected },
    });
  };
}

export const publicAgent = guardedAgent(isPublicAddress);
export const openAgent = new Agent(POOL_OPTIONS);
const publicFetch = fetchThrough(publicAgent);
const openFetch = fetchThrough(openAgent);

/** For every address that a tenant chose. A refusal has an AddressRefusedError as its cause. */
export function guardedFetch(options: { allowPrivateAddress: boolean }): typeof fetch {
  return options.allowPrivateAddress ? openFetch : publicFetch;
}

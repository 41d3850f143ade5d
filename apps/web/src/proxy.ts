import { type NextRequest, NextResponse } from "next/server";

/** Model output is untrusted, so a page may load from and talk to its own origin only. */
function contentSecurityPolicy(nonce: string): string {
  const inDevelopment = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    // Not 'self': uploads are served from this origin too.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${inDevelopment}`,
    // Menus, toasts and charts position themselves with inline styles, which can load nothing from elsewhere.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce);
  // Next takes the nonce for its own scripts from the request's policy.
  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  headers.set("x-nonce", nonce);
  return NextResponse.next({ request: { headers }, headers: { "content-security-policy": policy } });
}

/** Never /api: Next buffers the body of each request that passes through here, and cuts it at 10 MiB. */
export const config = { matcher: "/((?!api/|_next/static/).*)" };

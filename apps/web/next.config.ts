import path from "node:path";
import type { NextConfig } from "next";

const repositoryRoot = path.join(import.meta.dirname, "../..");

/** Model output is untrusted, so a page may load from and talk to its own origin only. */
const contentSecurityPolicy = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const config: NextConfig = {
  output: "standalone",
  outputFileTracingRoot: repositoryRoot,
  turbopack: { root: repositoryRoot },
  // Compression would hold back a chat's events until its buffer is full.
  compress: false,
  poweredByHeader: false,
  devIndicators: false,
  // `next dev` would otherwise write instruction files into the source tree, and look for upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
  images: { unoptimized: true },
  // `typecheck` does this for every package; people who only start the product should not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["bullmq", "ioredis", "pg", "pino"],
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
    {
      // The API sets a stricter policy of its own on downloads.
      source: "/((?!api/).*)",
      headers: [{ key: "Content-Security-Policy", value: contentSecurityPolicy }],
    },
  ],
};

export default config;

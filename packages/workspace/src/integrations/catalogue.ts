import type { CatalogueEntry } from "@retinue/contracts";

const TOKEN = { type: "header", header: "Authorization", prefix: "Bearer" } as const;

/** Each address is the one that its maker publishes at `docsUrl`. */
export const CATALOGUE: CatalogueEntry[] = [
  {
    name: "Atlassian",
    description: "Jira work items and Confluence pages.",
    address: "https://mcp.atlassian.com/v2/mcp",
    docsUrl: "https://github.com/atlassian/atlassian-mcp-server",
    auth: null,
  },
  {
    name: "Cloudflare",
    description: "The resources and settings of a Cloudflare account.",
    address: "https://mcp.cloudflare.com/mcp",
    docsUrl: "https://github.com/cloudflare/mcp-server-cloudflare",
    auth: null,
  },
  {
    name: "Cloudflare Docs",
    description: "Searches Cloudflare's documentation.",
    address: "https://docs.mcp.cloudflare.com/mcp",
    docsUrl: "https://github.com/cloudflare/mcp-server-cloudflare",
    auth: null,
  },
  {
    name: "GitHub",
    description: "Repositories, issues and pull requests. Needs an access token.",
    address: "https://api.githubcopilot.com/mcp/",
    docsUrl: "https://github.com/github/github-mcp-server/blob/main/docs/remote-server.md",
    auth: TOKEN,
  },
  {
    name: "Hugging Face",
    description: "Models, datasets and Spaces. Needs an access token.",
    address: "https://huggingface.co/mcp",
    docsUrl: "https://github.com/huggingface/hf-mcp-server",
    auth: TOKEN,
  },
  {
    name: "Microsoft Learn",
    description: "Searches Microsoft's documentation and code samples.",
    address: "https://learn.microsoft.com/api/mcp",
    docsUrl: "https://learn.microsoft.com/en-us/training/support/mcp-developer-reference",
    auth: null,
  },
  {
    name: "Stripe",
    description: "A Stripe account's API, and Stripe's documentation.",
    address: "https://mcp.stripe.com",
    docsUrl: "https://docs.stripe.com/mcp",
    auth: null,
  },
];

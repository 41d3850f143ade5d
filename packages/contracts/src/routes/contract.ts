import { agents } from "./agents.ts";
import { approvals, conversations, questions, runs } from "./conversations.ts";
import { account, providers, workspace } from "./workspace.ts";

/** The JSON routes under /api/v1. Uploads, downloads and the event stream are streamed, so they are not here. */
export const contract = { account, workspace, providers, agents, conversations, runs, approvals, questions };

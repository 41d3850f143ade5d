import type { JsonObject } from "@retinue/contracts";
import { createContext } from "react";

type Host = { beforeSend?(): Promise<void>; inputSchema?: JsonObject | null };

/** What holds a chat that shares its page with something else. It is null on the chat's own page. */
export const PanelHost = createContext<Host | null>(null);

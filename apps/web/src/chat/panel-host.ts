import { createContext } from "react";

/** What holds a chat that shares its page with something else. It is null on the chat's own page. */
export const PanelHost = createContext<{ beforeSend?(): Promise<void> } | null>(null);

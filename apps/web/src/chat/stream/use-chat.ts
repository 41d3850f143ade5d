import { createContext, useContext, useSyncExternalStore } from "react";
import type { ChatState, RunView } from "../state/chat-state.ts";
import type { ChatStore } from "./chat-store.ts";

export const ChatContext = createContext<ChatStore | null>(null);

export function useChatStore(): ChatStore {
  const store = useContext(ChatContext);
  if (!store) throw new Error("This component belongs inside a chat.");
  return store;
}

/** Renders again only when the selected value changes, so `select` returns a part of the state or a primitive. */
export function useChat<Value>(select: (state: ChatState, store: ChatStore) => Value): Value {
  const store = useChatStore();
  const read = () => select(store.state, store);
  return useSyncExternalStore(store.subscribe, read, read);
}

export function useRun(runId: string | null | undefined): RunView | undefined {
  return useChat((state) => (runId ? state.runs.get(runId) : undefined));
}

/** A fold follows `byDefault` until the person opens or closes it. */
export function useFold(id: string, byDefault = false): [open: boolean, toggle: () => void] {
  const store = useChatStore();
  const open = useChat(() => store.folds.get(id)) ?? byDefault;
  return [open, () => store.setFold(id, !open)];
}

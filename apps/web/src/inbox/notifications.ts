import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import type { InboxItem } from "./use-inbox.ts";

const STORAGE_KEY = "retinue:notifications";

/** Browsers offer notifications only over HTTPS and on localhost. */
export function notificationsExist(): boolean {
  return window.isSecureContext && "Notification" in window;
}

export function notificationsOn(): boolean {
  return (
    notificationsExist() &&
    Notification.permission === "granted" &&
    localStorage.getItem(STORAGE_KEY) === "on"
  );
}

/** Resolves to whether they are on now: the person or the browser may refuse. */
export async function switchNotifications(on: boolean): Promise<boolean> {
  if (on && (await Notification.requestPermission()) === "granted") localStorage.setItem(STORAGE_KEY, "on");
  else localStorage.removeItem(STORAGE_KEY);
  return notificationsOn();
}

/** Tells of what is new in the inbox while the person is looking at something else. */
export function useNotifications(items: readonly InboxItem[] | undefined): void {
  const router = useRouter();
  const seen = useRef<Set<string>>(null);
  useEffect(() => {
    if (!items) return;
    const before = seen.current;
    seen.current = new Set(items.map((item) => item.callId));
    const item = before && items.findLast(({ callId }) => !before.has(callId));
    if (!item || document.hasFocus() || !notificationsOn()) return;
    const need = item.kind === "approval" ? "needs your approval" : "has a question";
    try {
      // Every open tab gets here; the tag makes one notification of theirs.
      const notification = new Notification(`${item.path.at(-1)} ${need}`, {
        body: item.conversationTitle,
        tag: item.callId,
      });
      notification.onclick = () => {
        window.focus();
        router.push(`/chat/${item.conversationId}`);
      };
    } catch {
      // Android grants the permission, but shows notifications only for a service worker.
    }
  }, [items, router]);
}

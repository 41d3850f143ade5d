import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import type { InboxContent } from "./use-inbox.ts";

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

const WANTS = {
  approval: "needs your approval",
  question: "has a question",
  connection: "needs a connection",
};

function newsOf({ waits, accessRequests, pausedTriggers }: InboxContent) {
  return [
    ...pausedTriggers.map(({ id, name, paused }) => ({
      id,
      title: `${name} paused itself`,
      body: paused.reason,
      href: `/triggers/${id}`,
    })),
    ...accessRequests.map(({ id, requestedBy, agent }) => ({
      id,
      title: `${requestedBy.name} asks for access`,
      body: agent.name,
      href: "/inbox",
    })),
    ...waits.map(({ callId, kind, path, conversationId, conversationTitle }) => ({
      id: callId,
      title: `${path.at(-1)} ${WANTS[kind]}`,
      body: conversationTitle,
      href: `/chat/${conversationId}`,
    })),
  ];
}

/** Tells of what is new in the inbox while the person is looking at something else. */
export function useNotifications(content: InboxContent | undefined): void {
  const router = useRouter();
  const seen = useRef<Set<string>>(null);
  useEffect(() => {
    if (!content) return;
    const news = newsOf(content);
    const before = seen.current;
    seen.current = new Set(news.map(({ id }) => id));
    const item = before && news.findLast(({ id }) => !before.has(id));
    if (!item || document.hasFocus() || !notificationsOn()) return;
    try {
      // Every open tab gets here; the tag makes one notification of theirs.
      const notification = new Notification(item.title, { body: item.body, tag: item.id });
      notification.onclick = () => {
        window.focus();
        router.push(item.href);
      };
    } catch {
      // Android grants the permission, but shows notifications only for a service worker.
    }
  }, [content, router]);
}

import { expect, onTestFinished, test, vi } from "vitest";
import { testPeople } from "../routes/people/test-people.ts";

/** With the timer held still, only an announcement can end a stream. */
async function watchedChat() {
  const api = await testPeople();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const id = await api.owner.chat();
  await api.owner.client.conversations.update({ id, shared: true });

  async function follow({ call }: Pick<typeof api.owner, "call">) {
    const response = await call(`GET /conversations/${id}/events`);
    expect(response.status).toBe(200);
    const reader = response.body?.getReader();
    /** Whether the stream ends before it has carried this text. */
    return async function endsBefore(text = "never sent"): Promise<boolean> {
      for (;;) {
        const chunk = await reader?.read();
        if (!chunk?.value) return true;
        if (Buffer.from(chunk.value).includes(text)) return false;
      }
    };
  }
  return { ...api, id, follow };
}

test("an open stream ends with its membership, key, session or share, and others go on", async () => {
  const { owner, join, follow, id } = await watchedChat();
  const [removed, member] = [await join("member"), await join("member")];
  const [owners, reader] = [await follow(owner), await follow(await join("member"))];

  const ofRemoved = [await follow(removed), await follow(removed.browser)];
  await owner.client.members.remove({ id: removed.id });
  for (const ends of ofRemoved) expect(await ends()).toBe(true);

  const [byKey, bySession] = [await follow(member), await follow(member.browser)];
  await owner.client.keys.revoke({ id: member.actor.key?.id ?? "" });
  expect(await byKey()).toBe(true);
  await member.browser.client.security.signOutEverywhere();
  expect(await bySession()).toBe(true);

  await owner.client.conversations.update({ id, shared: false });
  expect(await reader()).toBe(true);
  await owner.client.conversations.send({ id, text: "Still here" });
  expect(await owners("Still here")).toBe(false);
});

test("an open stream ends when its key expires, and when its workspace is suspended", async () => {
  const { owner, join, follow, prisma, workspaceId } = await watchedChat();
  const [member, operator] = [await join("member"), await join("member")];
  const [expiring, owners] = [await follow(member), await follow(owner)];
  await prisma.apiKey.updateMany({
    where: { workspaceId, userId: member.id },
    data: { expiresAt: new Date(0) },
  });
  vi.advanceTimersToNextTimer();
  expect(await expiring()).toBe(true);

  await prisma.user.update({ where: { id: operator.id }, data: { operator: true } });
  await operator.browser.client.operator.suspend({ id: workspaceId });
  expect(await owners()).toBe(true);
});

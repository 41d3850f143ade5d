import { withLogContext } from "@retinue/infra";

const CHAT = /\/conversations\/([a-z0-9]{27})(?:\/|$)/;
const RUN = /\/runs\/([a-z0-9]{27})(?:\/|$)/;

/** Has the request's log lines carry the chat and the run that its address names. `authenticate` adds the caller. */
export function onBehalfOf<Result>(request: Request, work: () => Result): Result {
  const { pathname } = new URL(request.url);
  return withLogContext({ conversationId: CHAT.exec(pathname)?.[1], runId: RUN.exec(pathname)?.[1] }, work);
}

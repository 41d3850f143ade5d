import { Notice } from "../ui/notice.tsx";
import type { useConnect } from "./use-connect.tsx";

export function ConnectStatus({ phase, error, dialog }: ReturnType<typeof useConnect>) {
  return (
    <>
      {error && <Notice tone="danger">{error}</Notice>}
      {phase === "away" && <Notice>Finish signing in, in the tab that opened.</Notice>}
      {dialog}
    </>
  );
}

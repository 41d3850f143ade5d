"use client";

import type { Connection } from "@retinue/contracts";
import { type ComponentProps, useEffect } from "react";
import { toast } from "sonner";
import { Button } from "../ui/button.tsx";
import { type ConnectRequest, useConnect } from "./use-connect.tsx";

type ConnectButtonProps = ConnectRequest &
  Pick<ComponentProps<typeof Button>, "variant" | "size" | "children"> & {
    onConnected?(connection: Connection): unknown;
  };

/** It may stand in any row, so it tells of a failure in a toast. */
export function ConnectButton({ onConnected, variant, size, children, ...request }: ConnectButtonProps) {
  const { connect, phase, error, dialog } = useConnect(onConnected);
  useEffect(() => {
    if (error) toast.error(error, { duration: 15_000 });
  }, [error]);
  return (
    <>
      <Button variant={variant} size={size} loading={phase === "starting"} onClick={() => connect(request)}>
        {children ?? (request.connectionId ? "Reconnect" : "Connect")}
      </Button>
      {dialog}
    </>
  );
}

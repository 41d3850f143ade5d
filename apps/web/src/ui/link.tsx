import NextLink from "next/link";
import type { ComponentProps } from "react";

/** Every page is rendered on request, so a prefetch would cost the server two requests and save the click none. */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">) {
  return <NextLink {...props} prefetch={false} />;
}

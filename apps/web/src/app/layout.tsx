import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import { ThemeProvider } from "next-themes";
import type { ReactNode } from "react";
import { Providers } from "../shell/providers.tsx";
import { CommandProvider } from "../ui/command.tsx";
import "./globals.css";

// Pages depend on the session and the database, neither of which exists during the build.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Retinue", template: "%s · Retinue" },
  description: "Build and run teams of AI agents.",
};

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    // The theme's class is set before React starts.
    <html lang="en" suppressHydrationWarning>
      <body>
        <ThemeProvider attribute="class" disableTransitionOnChange nonce={nonce}>
          <CommandProvider command={process.env.RETINUE_COMMAND || "retinue"}>
            <Providers>{children}</Providers>
          </CommandProvider>
        </ThemeProvider>
      </body>
    </html>
  );
}

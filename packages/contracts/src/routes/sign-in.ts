import { oc } from "@orpc/contract";
import { z } from "zod";
import { typedText } from "../text.ts";
import { Done } from "./paging.ts";

export const Email = z.string().trim().toLowerCase().pipe(z.email("Enter an email address.").max(254));
export const Password = z.string().min(10, "Use at least 10 characters.").max(200);

export const SignUp = z.object({
  name: typedText(100).trim().min(1, "Enter your name."),
  email: Email,
  password: Password,
  timeZone: typedText(64).optional(),
  /** From the link that `start` prints. Needed when the server listens beyond loopback. */
  token: z.string().max(200).optional(),
});
export type SignUp = z.infer<typeof SignUp>;

/** These need no credentials. */
export const account = {
  signUpState: oc
    .route({ method: "GET", path: "/sign-up", summary: "Whether one can sign up" })
    .output(z.object({ open: z.boolean(), needsToken: z.boolean() })),
  signUp: oc
    .route({ method: "POST", path: "/sign-up", summary: "Create the operator's account and workspace" })
    .input(SignUp)
    .output(Done),
  setPassword: oc
    .route({ method: "POST", path: "/set-password", summary: "Set a password from a one-time link" })
    .input(z.object({ token: z.string().max(200), password: Password }))
    .output(z.object({ email: z.string() })),
};

export const security = {};

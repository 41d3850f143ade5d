import { setPassword, signUp, signUpState } from "@retinue/workspace";
import { done, openRoute } from "./builders.ts";

export const account = {
  signUpState: openRoute.account.signUpState.handler(({ context }) => signUpState(context.services)),
  signUp: openRoute.account.signUp.handler(({ context, input }) => done(signUp(context.services, input))),
  setPassword: openRoute.account.setPassword.handler(({ context, input }) =>
    setPassword(context.services, input.token, input.password),
  ),
};

export const security = {};

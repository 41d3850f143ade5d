import { implement } from "@orpc/server";
import { contract } from "@retinue/contracts";
import { type Services, setPassword, signUp, signUpState } from "@retinue/workspace";
import { refuseCrossSite } from "../http/credentials.ts";

const route = implement(contract.account)
  .$context<{ request: Request; services: Services }>()
  .use(({ context, next }) => {
    refuseCrossSite(context.request, context.services);
    return next();
  });

/** The only JSON routes that need no credentials. */
export const accountRouter = route.router({
  signUpState: route.signUpState.handler(({ context }) => signUpState(context.services)),
  signUp: route.signUp.handler(async ({ context, input }) => {
    await signUp(context.services, input);
    return {};
  }),
  setPassword: route.setPassword.handler(({ context, input }) =>
    setPassword(context.services, input.token, input.password),
  ),
});

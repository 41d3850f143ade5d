import {
  changePassword,
  emailResetLink,
  setPassword,
  signInMethods,
  signOutEverywhere,
  signUp,
  signUpState,
} from "@retinue/workspace";
import { clientAddress } from "../http/client-address.ts";
import { done, openRoute, personRoute } from "./builders.ts";

export const account = {
  signUpState: openRoute.account.signUpState.handler(({ context }) => signUpState(context.services)),
  signInOptions: openRoute.account.signInOptions.handler(({ context: { services } }) => ({
    providers: services.config.sso.map(({ id, name }) => ({ id, name })),
    sendsEmail: services.mailer !== null,
    publicUrl: services.config.publicUrl,
  })),
  signUp: openRoute.account.signUp.handler(({ context, input }) =>
    done(signUp(context.services, input, clientAddress(context.request))),
  ),
  requestReset: openRoute.account.requestReset.handler(({ context, input }) =>
    done(emailResetLink(context.services, input.email, clientAddress(context.request))),
  ),
  setPassword: openRoute.account.setPassword.handler(({ context, input }) =>
    setPassword(context.services, input.token, input.password),
  ),
};

export const security = {
  get: personRoute.security.get.handler(({ context }) => signInMethods(context.person)),
  changePassword: personRoute.security.changePassword.handler(({ context, input }) =>
    changePassword(context.person, input),
  ),
  signOutEverywhere: personRoute.security.signOutEverywhere.handler(({ context }) =>
    done(signOutEverywhere(context.person)),
  ),
};

// What the web app needs to turn a sign-in into a session.
export type { SsoProvider } from "@retinue/infra";
export {
  type Services,
  type Session,
  type SsoIdentity,
  signInWithPassword,
  signInWithSso,
} from "@retinue/workspace";
export { clientAddress } from "./http/client-address.ts";

export { emailResetLink, issueResetUrl, setPassword } from "./password-reset.ts";
export { changePassword, signInWithPassword } from "./password-sessions.ts";
export { verifyPassword } from "./passwords.ts";
export { signOutEverywhere } from "./sessions.ts";
export { signUp, signUpState } from "./sign-up.ts";
export { type SsoIdentity, signInMethods, signInWithSso } from "./sso.ts";

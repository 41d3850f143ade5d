export { setPassword, verifyPassword } from "./passwords.ts";
export { signUp, signUpState } from "./sign-up.ts";

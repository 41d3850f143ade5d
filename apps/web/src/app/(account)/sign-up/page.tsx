import { SignUpPage } from "../../../account/sign-up.tsx";

export const metadata = { title: "Sign up" };

export default function Page() {
  return <SignUpPage />;
}

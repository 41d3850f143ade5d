import { SignUpPage } from "../../../operator/sign-up-page.tsx";

export const metadata = { title: "Sign-up" };

export default function Page() {
  return <SignUpPage />;
}

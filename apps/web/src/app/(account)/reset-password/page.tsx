import { ResetPassword } from "../../../account/reset-password.tsx";

export const metadata = { title: "Reset your password" };

export default function Page() {
  return <ResetPassword />;
}

import { SetPassword } from "../../../account/set-password.tsx";

export const metadata = { title: "Set your password" };

export default function Page() {
  return <SetPassword />;
}

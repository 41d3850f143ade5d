import { ProfilePage } from "../../../../people/profile-page.tsx";

export const metadata = { title: "Profile" };

export default function Page() {
  return <ProfilePage />;
}

import { GroupsPage } from "../../../../people/groups/groups-page.tsx";

export const metadata = { title: "Groups" };

export default function Page() {
  return <GroupsPage />;
}

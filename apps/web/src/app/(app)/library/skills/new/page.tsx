import { NewSkillPage } from "../../../../../skills/new-skill-page.tsx";

export const metadata = { title: "Write a skill" };

export default function Page() {
  return <NewSkillPage />;
}

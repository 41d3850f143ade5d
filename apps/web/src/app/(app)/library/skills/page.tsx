import { SkillsPage } from "../../../../skills/skills-page.tsx";

export const metadata = { title: "Skills" };

export default function Page() {
  return <SkillsPage />;
}

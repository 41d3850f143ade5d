import { SkillPage } from "../../../../../skills/skill-page.tsx";

export const metadata = { title: "Skill" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <SkillPage id={(await params).id} />;
}

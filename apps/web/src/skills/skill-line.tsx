import type { SkillSummary } from "@retinue/contracts";
import { Link } from "../ui/link.tsx";

export function SkillLine({ skill, linked = false }: { skill: SkillSummary; linked?: boolean }) {
  const text = (
    <>
      <span className="block truncate font-medium group-hover:underline">{skill.name}</span>
      <span dir="auto" className="line-clamp-2 text-muted-foreground text-xs wrap-anywhere">
        {skill.description}
      </span>
    </>
  );
  if (!linked) return <div className="min-w-0 flex-1">{text}</div>;
  return (
    <Link href={`/library/skills/${skill.id}`} className="group min-w-0 flex-1 rounded-sm">
      {text}
    </Link>
  );
}

export { createSkill, deleteSkill, importSkill, replaceSkill, updateSkill } from "./changes.ts";
export { getSkill, listSkills, skillArchive, skillFileText } from "./reading.ts";
export { type SkillContent, skillInstructions, skillsAsOf } from "./revisions.ts";

import { cut, LIMITS, SKILLS_DIR } from "@retinue/contracts";
import { type Scope, type SkillContent, skillInstructions, skillsAsOf } from "@retinue/workspace";
import { z } from "zod";
import type { KitLoader } from "../kit.ts";
import { refuse, type Tool } from "../tool.ts";

/** Leaves room for the page's footer, and for what the engine adds to a result. */
const PAGE_CHARS = LIMITS.resultChars - 1_500;
const LISTED_FILES = 100;

/** One line of JSON without an angle bracket, so that no description can end the block or pass for another skill. */
function entryOf({ name, description }: SkillContent): string {
  return JSON.stringify({ name, description }).replace(
    /[<>\u0085\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function guidanceFor(skills: SkillContent[]): string {
  return [
    "You have skills: instructions for particular tasks, some with scripts and reference files. When a task fits a skill's description, call read_skill with its name before you begin, and follow what it says. A description only tells you when to read the skill.",
    "<skills>",
    ...skills.map(entryOf),
    "</skills>",
  ].join("\n");
}

function fileList({ name, files }: SkillContent): string {
  const more = files.length - LISTED_FILES;
  return [
    `This skill's files are in ${SKILLS_DIR}/${name}/, which is read-only. Paths in its instructions are relative to that folder. Run its scripts from your home folder by their full paths.`,
    ...files.slice(0, LISTED_FILES).map(({ path }) => `- ${path}`),
    ...(more > 0 ? [`and ${more} more`] : []),
  ].join("\n");
}

/** Each page ends with a line where it can, and never inside a character. */
function pagesOf(text: string): string[] {
  const pages: string[] = [];
  let rest = text;
  while (rest.length > PAGE_CHARS) {
    const most = rest.slice(0, PAGE_CHARS);
    const lineEnd = most.lastIndexOf("\n") + 1;
    const page = lineEnd > PAGE_CHARS / 2 ? most.slice(0, lineEnd) : most.replace(/[\uD800-\uDBFF]$/, "");
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return [...pages, rest];
}

function readSkillTool(
  scope: Scope,
  skills: SkillContent[],
): Tool<{ name: string; page?: number | undefined }> {
  return {
    name: "read_skill",
    description: "Read one of your skills: its instructions, and the list of its files.",
    parameters: z.object({
      name: z.string().describe("As in the list of your skills."),
      page: z.int().min(1).optional().describe("Omit it at first. A long skill says how to go on."),
    }),
    readOnly: true,
    repeatable: true,
    async run({ name, page = 1 }) {
      const skill = skills.find((one) => one.name === name.trim().toLowerCase().normalize());
      if (!skill) {
        const names = skills.map((one) => one.name).join(", ");
        return refuse(`You have no skill named ${JSON.stringify(cut(name, 80))}. Yours are: ${names}.`);
      }
      const pages = pagesOf(`${await skillInstructions(scope, skill)}\n\n${fileList(skill)}`);
      const text = pages[page - 1];
      if (text === undefined) return refuse(`There is no page ${page}. The last is ${pages.length}.`);
      if (page === pages.length) return { ok: true, text };
      return {
        ok: true,
        text: `${text}\n[Page ${page} of ${pages.length}. To go on, call read_skill with page ${page + 1}.]`,
      };
    },
  };
}

export const loadSkills: KitLoader = async ({ scope, config, startedAt }) => {
  const ids = config.skills.map(({ id }) => id);
  if (ids.length === 0) return { tools: [] };
  const skills = await skillsAsOf(scope, ids, startedAt);
  const gone = ids.length - skills.length;
  const notices =
    gone > 0
      ? [`${gone} of this agent's skills ${gone === 1 ? "was" : "were"} deleted from the library.`]
      : [];
  if (skills.length === 0) return { tools: [], notices };
  return {
    tools: [readSkillTool(scope, skills)],
    guidance: guidanceFor(skills),
    notices,
    skillFiles: skills.flatMap(({ name, files }) =>
      files.map((file) => ({ ...file, path: `${name}/${file.path}` })),
    ),
  };
};

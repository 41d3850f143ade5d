import { WebToolName } from "@retinue/contracts";
import { readyWebTools, type Scope } from "@retinue/workspace";
import type { KitLoader } from "../kit.ts";
import type { Tool } from "../tool.ts";
import { generateImageTool } from "./generate-image.ts";
import { readWebPageTool } from "./read-web-page.ts";
import { webSearchTool } from "./web-search.ts";

const TOOLS: Record<WebToolName, { title: string; make(scope: Scope): Tool }> = {
  web_search: { title: "Web search", make: webSearchTool },
  read_web_page: { title: "Reading web pages", make: readWebPageTool },
  generate_image: { title: "Image generation", make: generateImageTool },
};

export const loadWebTools: KitLoader = async ({ scope, config }) => {
  const wanted = WebToolName.options.filter(
    (name) => config.webTools.includes(name) && config.approvals[name] !== "deny",
  );
  const ready = await readyWebTools(scope, wanted);
  const ownTools = () => ready.map((name) => TOOLS[name].make(scope));
  return {
    tools: ownTools(),
    ownTools,
    notices: wanted
      .filter((name) => !ready.includes(name))
      .map(
        (name) =>
          `${TOOLS[name].title} is not set up in this workspace. An admin sets it up under Settings, Web tools.`,
      ),
  };
};

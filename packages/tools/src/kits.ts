import { loadBuilder } from "./builder/kit.ts";
import { integrationsKit } from "./integrations/kit.ts";
import type { Kit, KitLoader, KitRequest } from "./kit.ts";
import { loadKnowledge } from "./knowledge/kit.ts";
import { loadSkills } from "./skills/kit.ts";
import { loadWebTools } from "./web/kit.ts";

/** In the order in which their tools and guidance are put to the model. */
const LOADERS: KitLoader[] = [integrationsKit, loadWebTools, loadSkills, loadKnowledge, loadBuilder];

export function loadKits(request: KitRequest): Promise<Kit[]> {
  return Promise.all(LOADERS.map((load) => load(request)));
}

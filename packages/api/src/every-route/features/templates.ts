import type { Feature } from "../feature.ts";

const audience = { restricted: true, allowedIds: ["$group"] };

export const templates: Feature = {
  routes: {
    "GET /templates": { right: "any member" },
    "POST /templates": { right: "a person in the workspace", json: { name: "Walked", text: "Hi", audience } },
    "GET /templates/{id}": { right: "the template's audience", id: "$template" },
    "PATCH /templates/{id}": {
      right: "the template's author or an admin",
      id: "$template",
      json: { audience },
    },
    "DELETE /templates/{id}": { right: "the template's author or an admin", id: "$spareTemplate" },
  },
  async furnish({ owner, mark }) {
    const create = async () => (await owner.client.templates.create({ name: mark, text: mark })).id;
    return { $template: await create(), $spareTemplate: await create() };
  },
};

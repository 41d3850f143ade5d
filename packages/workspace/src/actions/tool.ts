import type { Action, ActionParameter, IntegrationTool } from "@retinue/contracts";
import { acceptableSchema, toolAlias } from "../integrations/index.ts";

/** The parameters by what a model calls them. Providers refuse names such as `$filter` and `page[size]`. */
export function namedArguments({ parameters }: Action): Map<string, ActionParameter> {
  const named = new Map<string, ActionParameter>();
  for (const parameter of parameters) {
    const plain = parameter.name.replace(/[^A-Za-z0-9.-]+/g, "_").slice(0, 50);
    const own = plain === parameter.name ? plain : plain.replace(/^_|_$/g, "") || "value";
    let name = named.has(own) ? `${parameter.in}_${own}` : own;
    for (let count = 2; named.has(name); count++) name = `${own}_${count}`;
    named.set(name, parameter);
  }
  return named;
}

export function actionTool(slug: string, action: Action): IntegrationTool {
  const named = [...namedArguments(action)];
  const properties = named.map(([name, { type, schema, description, name: sentAs }]) => {
    const words = [description, name !== sentAs && `Sent as ${sentAs}.`].filter(Boolean).join(" ");
    return [name, { ...(schema ?? { type }), ...(words && { description: words }) }];
  });
  const accepted = acceptableSchema({
    type: "object",
    properties: Object.fromEntries(properties),
    required: named.filter(([, given]) => given.required || given.in === "path").map(([name]) => name),
  });
  // A fixed query may hold what only the integration's managers should see.
  const request = `${action.method} ${action.path.replace(/\?.*/s, "")}`;
  return {
    name: toolAlias(slug, action.name),
    remoteName: action.name,
    title: action.title || action.name,
    description: `${action.description || action.title || action.name}\n\n${request}`,
    readOnly: action.readOnly ?? (action.method === "GET" || action.method === "HEAD"),
    ...("problem" in accepted
      ? { parameters: { type: "object", properties: {} }, problem: accepted.problem }
      : { parameters: accepted.parameters, problem: null }),
  };
}

import { RetinueError } from "@retinue/contracts";

/** Tables that belong to no workspace. Every other one, present or future, is guarded. */
export const INSTANCE_MODELS: ReadonlySet<string> = new Set([
  "User",
  "Identity",
  "Instance",
  "MetricTotals",
  "RateLimit",
  "Tier",
  "Worker",
  "DeletedWorkspace",
  "Workspace",
]);

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

/** Prisma reads `workspaceId: undefined` as no filter, and `not` or `OR` can match other tenants. */
function filtersToOneWorkspace(where: unknown): boolean {
  if (typeof where !== "object" || where === null) return false;
  return Object.entries(where).some(([key, value]: [string, unknown]) => {
    if (key === "workspaceId") return typeof (field(value, "equals") ?? value) === "string";
    if (key === "AND") return [value].flat().some(filtersToOneWorkspace);
    return key.startsWith("workspaceId_") && filtersToOneWorkspace(value);
  });
}

function namesWorkspace(row: unknown): boolean {
  const connectedId = field(field(field(row, "workspace"), "connect"), "id");
  return typeof (field(row, "workspaceId") ?? connectedId) === "string";
}

function isScoped(operation: string, args: unknown): boolean {
  if (operation.startsWith("create")) return [field(args, "data")].flat().every(namesWorkspace);
  if (operation === "upsert" && !namesWorkspace(field(args, "create"))) return false;
  return filtersToOneWorkspace(field(args, "where"));
}

export function assertScoped(model: string, operation: string, args: unknown): void {
  if (INSTANCE_MODELS.has(model) || isScoped(operation, args)) return;
  throw new RetinueError("internal", `${model}.${operation} was refused: it names no workspaceId.`);
}

import { type JsonObject, storable, type ToolCall } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { isJsonObject } from "../json.ts";
import type { CallFragment } from "./frame.ts";
import { storableObject } from "./opaque.ts";

type Draft = { id: string; name: string; arguments: string; opaque: JsonObject };
type Part = Omit<Draft, "opaque"> & { index: number | null };

/** Puts tool calls together from fragments, trusting neither their indexes nor their ids. */
export class CallDrafts {
  private readonly drafts: Draft[] = [];
  private readonly byIndex = new Map<number | null, Draft[]>();

  add(fragment: CallFragment): void {
    const { index = null, id: givenId, function: given, type: _, ...opaque } = fragment;
    const part = {
      index,
      id: givenId?.trim() ?? "",
      name: given?.name?.trim() ?? "",
      arguments: given?.arguments ?? "",
    };
    let draft = this.continuedBy(part);
    if (!draft) {
      draft = { id: "", name: "", arguments: "", opaque: {} };
      this.drafts.push(draft);
      const atIndex = this.byIndex.get(index) ?? [];
      atIndex.push(draft);
      this.byIndex.set(index, atIndex);
    }
    draft.id ||= part.id;
    draft.name ||= part.name;
    // Some gateways open a call with "{}" and then stream its real arguments.
    if (draft.arguments === "{}" && part.arguments.trim()) draft.arguments = "";
    draft.arguments += part.arguments;
    for (const [field, value] of Object.entries(opaque)) {
      if (value !== null && value !== "") draft.opaque[field] = value;
    }
  }

  private continuedBy({ index, id, name, arguments: written }: Part): Draft | undefined {
    const atIndex = index === null ? this.drafts : (this.byIndex.get(index) ?? []);
    const draft = (id && atIndex.findLast((candidate) => candidate.id === id)) || atIndex.at(-1);
    const otherId = id && draft?.id && id !== draft.id;
    if (otherId && (name || isJsonObject(draft.arguments))) return undefined;
    // With neither a name nor an id a fragment opens no call, whatever its index says.
    if (!name) return draft ?? (id ? undefined : this.drafts.at(-1));
    if (!draft?.name) return draft;
    if (name !== draft.name) return undefined;
    return written.trimStart().startsWith("{") && isJsonObject(draft.arguments) ? undefined : draft;
  }

  finish(): ToolCall[] {
    return this.drafts
      .filter((draft) => draft.name || draft.arguments)
      .map((draft) => {
        const opaque = storableObject({ ...draft.opaque, ...(draft.id && { id: draft.id }) });
        return {
          id: newId(),
          name: storable(draft.name) || "unnamed",
          arguments: draft.arguments.trim() ? storable(draft.arguments) : "{}",
          ...(opaque && { opaque }),
        };
      });
  }
}

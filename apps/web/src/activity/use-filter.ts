import { ActivityFilter } from "@retinue/contracts";
import { useAddressFilters } from "../ui/address-state.ts";
import { rangeOf } from "../usage/range-picker.tsx";

const { shape } = ActivityFilter;

/** What "Clear filters" sets. The direction, the days and the tests stay. */
export const UNFILTERED = { caller: "", subagent: "", status: "", version: "", thumb: "" };

/** The filter is in the address. A value that was mangled there counts as left out. */
export function useFilter() {
  const [address, change] = useAddressFilters(...ActivityFilter.keyof().options);
  const direction = shape.direction.catch("received").parse(address.direction);
  const received = direction === "received";
  const narrowing = {
    caller: received ? shape.caller.safeParse(address.caller).data : undefined,
    subagent: received ? undefined : shape.subagent.safeParse(address.subagent).data,
    status: shape.status.safeParse(address.status).data,
    version: shape.version.safeParse(address.version).data,
    thumb: received ? shape.thumb.safeParse(address.thumb).data : undefined,
  };
  const days = { from: shape.from.safeParse(address.from).data, to: shape.to.safeParse(address.to).data };
  const tests = shape.tests.catch("without").parse(address.tests);
  return {
    filter: { direction, tests, ...narrowing, ...rangeOf(days, "Last 30 days") },
    narrowed: Object.values(narrowing).some((value) => value !== undefined),
    change,
  };
}

export type Filtering = ReturnType<typeof useFilter>;

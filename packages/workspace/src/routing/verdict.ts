import type { RoutingExpectation } from "@retinue/contracts";
import type { Seen } from "./stored.ts";

const folded = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

const list = (items: string[], type: Intl.ListFormatType = "conjunction") =>
  new Intl.ListFormat("en", { type }).format(items);

export function textsLacking(answer: string, texts: string[]): string[] {
  const whole = folded(answer);
  return texts.filter((text) => !whole.includes(folded(text)));
}

/** What the try did wrong, in sentences. None: it passed. */
export function routingFaults(
  expected: RoutingExpectation,
  { called, lacked, answered }: Seen,
  nameOf: (id: string) => string = (id) => id,
): string[] {
  const names = (ids: string[]) => list(ids.map(nameOf));
  const unwanted = called.filter((id) => expected.callsNobody || expected.shouldNotCall.includes(id));
  const missed = expected.shouldCall.filter((id) => !called.includes(id));
  const faults: string[] = [];

  if (missed.length > 0) {
    const did = called.length > 0 ? `called ${names(called)}` : "answered itself";
    faults.push(`It should have called ${names(missed)}, but ${did}.`);
  }
  if (unwanted.length > 0) {
    faults.push(
      expected.callsNobody
        ? `It should have answered itself, but called ${names(unwanted)}.`
        : `It should not have called ${names(unwanted)}.`,
    );
  }
  if (lacked.length > 0 && answered) {
    const quoted = lacked.map((text) => `“${text}”`);
    faults.push(`Its answer does not contain ${list(quoted, "disjunction")}.`);
  } else if (lacked.length > 0 && unwanted.length === 0) {
    faults.push(`It called ${names(called)} and stopped there, so it gave no answer to check.`);
  }
  return faults;
}

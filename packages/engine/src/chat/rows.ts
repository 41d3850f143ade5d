import { dequal } from "dequal/lite";

/** A row, and a copy of it as the database has it. */
export type Stored<Row> = { row: Row; copy: Row };

export function asStored<Row>(row: Row): Stored<Row> {
  return { row, copy: JSON.parse(JSON.stringify(row)) };
}

/** Rows as they were read, so that a transition only has to change them for them to be written. */
export class Rows<Row extends { id: string }> {
  readonly #rows = new Map<string, Row>();
  readonly #added = new Map<string, Row>();
  #all: readonly Row[] | null = null;

  constructor(private readonly stored: readonly Stored<Row>[]) {
    for (const { row } of stored) this.#rows.set(row.id, row);
  }

  get(id: string): Row | undefined {
    return this.#rows.get(id);
  }

  all(): readonly Row[] {
    this.#all ??= [...this.#rows.values()];
    return this.#all;
  }

  add(row: Row): void {
    this.#rows.set(row.id, row);
    this.#added.set(row.id, row);
    this.#all = null;
  }

  remove(row: Row): void {
    this.#rows.delete(row.id);
    this.#added.delete(row.id);
    this.#all = null;
  }

  /** What has to be written and deleted, and what a read would then give of the rows that are still `live`. */
  compare(live: (row: Row) => boolean = () => true) {
    const changed: Row[] = [];
    const removedIds: string[] = [];
    const next: Stored<Row>[] = [];
    const write = (row: Row) => {
      changed.push(row);
      // A new row may share parts with another, which two rows that were read never do.
      if (!live(row)) return;
      const json = JSON.stringify(row);
      next.push({ row: JSON.parse(json), copy: JSON.parse(json) });
    };
    for (const stored of this.stored) {
      const row = this.#rows.get(stored.copy.id);
      if (!row) removedIds.push(stored.copy.id);
      else if (this.#added.has(row.id)) continue;
      else if (dequal(row, stored.copy)) next.push(stored);
      else write(row);
    }
    for (const row of this.#added.values()) write(row);
    return { changed, removedIds, next };
  }
}

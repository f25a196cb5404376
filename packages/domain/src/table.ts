/** Rows as one command sees them: its own writes, over loaded rows that stay untouched. */
export class Table<Row extends { id: string | number }> {
  readonly #loaded: ReadonlyMap<Row['id'], Row>;
  readonly #written = new Map<Row['id'], Row>();

  constructor(loaded: ReadonlyMap<Row['id'], Row>) {
    this.#loaded = loaded;
  }

  find(id: Row['id']): Row | undefined {
    return this.#written.get(id) ?? this.#loaded.get(id);
  }

  /** For a row that must be there. If it is not, the command's `needs` are wrong. */
  get(id: Row['id']): Row {
    const row = this.find(id);
    if (!row) throw new Error(`Row ${id} was not loaded.`);
    return row;
  }

  where(matches: (row: Row) => boolean): Row[] {
    const rows = [...this.#written.values()].filter(matches);
    for (const row of this.#loaded.values()) if (matches(row) && !this.#written.has(row.id)) rows.push(row);
    return rows;
  }

  put<Written extends Row>(row: Written): Written {
    this.#written.set(row.id, row);
    return row;
  }

  patch(id: Row['id'], fields: Partial<Row>): Row {
    return this.put({ ...this.get(id), ...fields });
  }

  get written(): Row[] {
    return [...this.#written.values()];
  }
}

export function byId<Row extends { id: unknown }>(rows: readonly Row[]): Map<Row['id'], Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** Each row once, as it was written last. */
export function latest<Row extends { id: unknown }>(written: readonly Row[]): Row[] {
  return [...byId(written).values()];
}

export function withRows<Row extends { id: unknown }>(rows: ReadonlyMap<Row['id'], Row>, written: readonly Row[]) {
  if (written.length === 0) return rows;
  // `new Map(rows)` would make a pair for each row, and this runs for each command of a batch.
  const next = new Map<Row['id'], Row>();
  for (const row of rows.values()) next.set(row.id, row);
  for (const row of written) next.set(row.id, row);
  return next;
}

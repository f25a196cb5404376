import type { Query, Sql } from '../connection.ts';
import type { Parcel } from './aggregate.ts';

export function needsOf<Needs>({ commands }: Parcel<{ needs: Needs }>): Needs[] {
  return commands.map(({ needs }) => needs);
}

/** Each value that some command of a batch has for this need. */
export function wanted<Needs, Key extends keyof Needs>(batch: readonly Needs[], key: Key): NonNullable<Needs[Key]>[] {
  const values = new Set<NonNullable<Needs[Key]>>();
  for (const { [key]: value } of batch) if (value) values.add(value);
  return [...values];
}

/** The ids of the parcels in which some command has this need. */
export function wanting<Needs>(parcels: readonly Parcel<{ needs: Needs }>[], key: keyof Needs): number[] {
  return parcels.filter(({ commands }) => commands.some(({ needs }) => needs[key])).map(({ id }) => id);
}

/** The query, if there is anything to ask for. */
export function ifAny<Value, Row>(
  values: readonly Value[],
  query: (values: readonly Value[]) => Query<Row>,
): Query<Row>[] {
  return values.length === 0 ? [] : [query(values)];
}

export function selectByIds<Row>(sql: Sql, table: string, ids: readonly (number | string)[]): Query<Row>[] {
  return ifAny(ids, () => sql`select * from ${sql(table)} where id = any(${ids})`);
}

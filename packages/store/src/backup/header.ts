import * as Schema from 'effect/Schema';

// A backup is its header on one line, then a gzip stream, then a trailer with the SHA-256 of all that comes before.
// The stream holds the secret, and then each table in COPY's text format. Each of these sections ends with a NUL,
// which PostgreSQL's text cannot hold.

export const FORMAT = 1;
export const SECTION_END = 0;

/** How every backup starts, of any format. */
export const OPENING = '{"holdpointBackup":';

export const trailerOf = (sha256: string) => `\n${sha256}\n`;

/** Every later Holdpoint reads this, so a field may be added as optional, but never changed. It holds no secret. */
export const Header = Schema.fromJsonString(
  Schema.Struct({
    holdpointBackup: Schema.Literal(FORMAT),
    takenAt: Schema.DateFromString,
    /** The version that took it, which is later than the schema's if it did so on the way to migrating. */
    takenBy: Schema.String,
    postgres: Schema.Int,
    /** The number of the last migration. */
    schema: Schema.Int.check(Schema.isGreaterThan(0)),
    /** In the order of their sections. */
    tables: Schema.Array(Schema.Struct({ name: Schema.String, columns: Schema.Array(Schema.String) })),
    /** The last value that each has given, or 0. */
    sequences: Schema.Record(Schema.String, Schema.Int.check(Schema.isGreaterThanOrEqualTo(0))),
  }),
);
export type Header = typeof Header.Type;

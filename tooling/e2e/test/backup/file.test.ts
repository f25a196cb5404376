import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openStore } from '@holdpoint/store';
import { openBackup } from '@holdpoint/store/backup';
import { createDatabase } from '@holdpoint/test-kit';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Sections } from '../../../../packages/store/src/backup/sections.ts';
import { backUpTo, loadAsItWas, restoreInto, tablesOf } from './restoring.ts';
import { sha256 } from './sample-instance.ts';

const STORED = join(import.meta.dirname, 'instances/0.2.0.backup');
const folder = mkdtempSync(join(tmpdir(), 'holdpoint-'));
const [source, empty] = await Promise.all([createDatabase(), createDatabase()]);
await loadAsItWas(source, STORED);
await (await openStore(source.connection, console)).close();
const good = join(folder, 'good');
await backUpTo(good, source);
const GOOD = readFileSync(good);

afterAll(async () => {
  await Promise.all([source[Symbol.asyncDispose](), empty[Symbol.asyncDispose]()]);
  rmSync(folder, { recursive: true });
});

function fileWith(bytes) {
  const file = join(mkdtempSync(join(folder, 'case-')), 'backup');
  writeFileSync(file, bytes);
  return file;
}

/** The good backup, changed, with a checksum that fits again. */
function rewritten({ header = (same) => same, sections = (same) => same }) {
  const start = GOOD.indexOf('\n') + 1;
  const before = JSON.parse(GOOD.subarray(0, start));
  const text = sections(gunzipSync(GOOD.subarray(start, -66)).toString().split('\0'), before).join('\0');
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(header(before))}\n`), gzipSync(text)]);
  return fileWith(Buffer.concat([body, Buffer.from(`\n${sha256(body)}\n`)]));
}

const editing = (table, edit) => (sections, header) => {
  const index = header.tables.findIndex(({ name }) => name === table) + 1;
  return sections.with(index, edit(sections[index]));
};

async function contentsOf(database) {
  const { sql } = database;
  const rows = {};
  for (const name of await tablesOf(database)) {
    rows[name] = await sql`select whole::text from ${sql(name)} as whole order by 1`.values();
  }
  const schema = await sql`
    select indexdef from pg_indexes where schemaname = 'public'
    union all select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
    union all select tgenabled::text || pg_get_triggerdef(oid) from pg_trigger where not tgisinternal
    order by 1`.values();
  return { rows, schema };
}

test("every row, key, index and trigger comes back exactly, whatever the databases' settings", async () => {
  await using copy = await createDatabase();
  const original = await contentsOf(source);
  const { database } = source.connection;
  await source.sql.unsafe(
    `alter database ${database} set datestyle = 'SQL, DMY'; alter database ${database} set timezone = 'Asia/Kathmandu'`,
  );
  const file = fileWith('');
  await backUpTo(file, source).finally(() => source.sql.unsafe(`alter database ${database} reset all`));
  await loadAsItWas(copy, file);
  expect(await contentsOf(copy)).toEqual(original);
  expect(original.rows.audit_event.length).toBeGreaterThan(40);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a file that is cut off, longer, or changed in any one bit is refused before a database is touched', async () => {
  const at = fc.oneof(fc.nat(GOOD.length - 1), fc.integer({ min: GOOD.length - 80, max: GOOD.length - 1 }));
  const damaged = fc.oneof(
    at.map((length) => GOOD.subarray(0, length)),
    fc.tuple(at, fc.nat(7)).map(([index, bit]) => GOOD.with(index, GOOD[index] ^ (1 << bit))),
    fc.uint8Array({ minLength: 1 }).map((more) => Buffer.concat([GOOD, more])),
  );
  const file = fileWith('');
  const isRefused = fc.asyncProperty(damaged, async (bytes) => {
    writeFileSync(file, bytes);
    await expect(openBackup(file)).rejects.toThrow(/Nothing was restored\.$/);
  });
  await fc.assert(isRefused, { seed: 9, numRuns: 150 });
});

test.for([
  ['a later format', { header: (was) => ({ ...was, holdpointBackup: 2 }) }, /needs a newer Holdpoint/],
  ['a later schema', { header: (was) => ({ ...was, schema: 999, takenBy: '9.0.0' }) }, /with 9.0.0 or later/],
  ['no date', { header: (was) => ({ ...was, takenAt: 'soon' }) }, /header that cannot be read/],
  [
    'SQL for a column',
    {
      header: (was) => ({
        ...was,
        tables: was.tables.map((table) => ({ ...table, columns: ['id") from stdin; --'] })),
      }),
    },
    /does not have the columns/,
  ],
  ['a section too few', { sections: (was) => was.slice(0, -1) }, /tables that its header lists/],
  [
    'a row that is none',
    { sections: editing('post', (rows) => `${rows}select 1;\n`) },
    /restore failed .*invalid input/,
  ],
  ['posts with no topic', { sections: editing('topic', () => '') }, /restore failed .*foreign key/],
])('a backup with %s is refused, and leaves the database empty', async ([, change, message]) => {
  await expect(restoreInto(empty, rewritten(change))).rejects.toThrow(message);
  expect(await tablesOf(empty)).toEqual([]);
});

test('a database that holds data is refused, and left as it was', async () => {
  const before = await contentsOf(source);
  await expect(restoreInto(source, good)).rejects.toThrow(/already holds data/);
  expect(await contentsOf(source)).toEqual(before);
});

test("a table that is not Holdpoint's is backed up, and does not keep the rest from being restored", async () => {
  await using copy = await createDatabase();
  await source.sql`create table "my ""Notes""" as select 'kept by hand' as note`;
  const file = fileWith('');
  await backUpTo(file, source).finally(() => source.sql`drop table "my ""Notes"""`);
  expect(await restoreInto(copy, file)).toMatchObject({ leftOut: ['my "Notes"'] });
  expect(await tablesOf(copy)).toEqual(await tablesOf(source));
});

test('a backup that fails leaves the earlier one, and no other file', async () => {
  const file = fileWith(GOOD);
  async function loseConnection() {
    await source.sql`
      select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and application_name = 'holdpoint'`;
    return 'a secret';
  }
  await expect(backUpTo(file, source, { secretFor: loseConnection })).rejects.toThrow(/backup failed .* is as it was/);
  await expect(backUpTo(file, source, { signal: AbortSignal.abort() })).rejects.toThrow(/it was interrupted/);
  await expect(backUpTo(file, empty)).rejects.toThrow(/holds no Holdpoint instance/);
  const mistyped = { connection: { ...empty.connection, database: 'mistyped' } };
  await expect(backUpTo(file, mistyped)).rejects.toThrow(/^Cannot reach the database .* is right\.$/);
  await expect(backUpTo(join(file, '../missing/backup'), source)).rejects.toThrow(/no such file or directory/);
  expect(readFileSync(file).equals(GOOD)).toBe(true);
  expect(readdirSync(join(file, '..'))).toEqual(['backup']);
});

test('no table can be emptied or rewritten between the snapshot and its turn to be copied', async () => {
  async function secretFor() {
    await expect(source.sql.begin((sql) => sql`lock table worker nowait`)).rejects.toThrow(/could not obtain lock/);
    return 'a secret';
  }
  await backUpTo(fileWith(''), source, { secretFor });
  expect.assertions(1);
});

test('a backup replaces an earlier one, also through a link, and nothing else', async () => {
  const [earlier, notes] = [fileWith(GOOD), fileWith('My notes')];
  symlinkSync(earlier, `${earlier}-latest`);
  const { header } = await backUpTo(`${earlier}-latest`, source);
  await using backup = await openBackup(earlier);
  expect(backup.header).toEqual(header);

  for (const other of [notes, folder])
    await expect(backUpTo(other, source)).rejects.toThrow(/is not a Holdpoint backup/);
  expect(readFileSync(notes, 'utf8')).toBe('My notes');
});

test('sections are the same wherever the chunks are cut', async () => {
  const readsBack = fc.asyncProperty(fc.array(fc.string()), fc.integer({ min: 1, max: 9 }), async (texts, size) => {
    const chunks =
      texts
        .map((text) => `${text}\0`)
        .join('')
        .match(RegExp(`.{1,${size}}`, 'gs')) ?? [];
    const sections = new Sections(Readable.from(chunks.map((chunk) => Buffer.from(chunk))));
    for (const text of texts) expect(String(await buffer(sections.next()))).toBe(text);
    await sections.demandEnd();
  });
  await fc.assert(readsBack, { seed: 9 });
});

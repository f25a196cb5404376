import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, startServer } from '@holdpoint/test-kit';
import { describe, expect, test } from 'vitest';
import { expectWhole } from './expect-whole.ts';
import { loadAsItWas, restoreInto } from './restoring.ts';
import { sha256 } from './sample-instance.ts';

const FOLDER = join(import.meta.dirname, 'instances');
const MIGRATIONS = join(import.meta.dirname, '../../../../packages/store/src/migrations');
const versions = readdirSync(FOLDER).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);

describe.for(versions)('the stored instance of %s', (version) => {
  const file = join(FOLDER, `${version}.backup`);
  const known = JSON.parse(readFileSync(join(FOLDER, `${version}.json`), 'utf8'));

  test('was made by migrations that have not been edited since', () => {
    const now = Object.keys(known.migrations).map((name) => [name, sha256(readFileSync(join(MIGRATIONS, name)))]);
    expect(Object.fromEntries(now)).toEqual(known.migrations);
  });

  test('is whole after an upgrade in place, and its board works on', async () => {
    await using database = await createDatabase();
    const secret = await loadAsItWas(database, file);
    await using server = await startServer(database.connection, { secret });
    const { api } = await expectWhole({ ...server, sql: database.sql, secret }, known);

    const topicId = known.topics.find(({ title }) => title === 'Planned').id;
    const { planPostId } = await api.topic.get.query({ topicId });
    await api.topic.approvePlan.mutate({ topicId, planPostId });
    expect(await api.topic.get.query({ topicId })).toMatchObject({ status: 'plan_approved' });
    expect(await api.board.get.query({ boardId: known.boardId })).toMatchObject({ status: 'active' });
  });

  test('is whole after a restore, with its work held', async () => {
    await using database = await createDatabase();
    const { secret, ...held } = await restoreInto(database, file);
    expect(held).toMatchObject({ boardsPaused: 2, deploysLapsed: 1, claimsEnded: 2, leftOut: [] });
    await using server = await startServer(database.connection, { secret });
    await expectWhole({ ...server, sql: database.sql, secret }, known);
    await server.store.audit.seal();
    expect((await server.store.audit.verify()).breaks).toEqual([]);
  });
});

test('an instance of 0.2.0 can be restored for 0.2.0 to open, with its work held all the same', async () => {
  await using database = await createDatabase();
  await restoreInto(database, join(FOLDER, '0.2.0.backup'), { keepSchema: true });
  expect(await database.sql`select max(version) from holdpoint_migration`).toEqual([{ max: 12 }]);
  expect(await database.sql`select distinct status from board`).toEqual([{ status: 'paused' }]);
  expect(await database.sql`select from task where status = 'claimed'`).toHaveLength(0);
});

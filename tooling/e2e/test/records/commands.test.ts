import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createMigratedDatabase } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { addUser, holdpoint, scratch } from '../../../../apps/server/test/command.ts';

test('with no server, the operator seals and verifies the log, and exports and deletes a person', async () => {
  await using database = await createMigratedDatabase();
  const { host, port, username, database: name } = database.connection;
  const [folder, env] = [
    scratch(),
    { DATABASE_URL: `postgres:///${name}`, PGHOST: host, PGPORT: port, PGUSER: username },
  ];
  const run = (...args) => holdpoint([...args, '--data', folder], { env });
  await addUser(folder, 'ada', { env });
  await database.sql`insert into person (username, email, email_verified, is_admin) values ('root', 'root@example.com', true, true)`;

  const out = join(folder, 'ada.json');
  const [{ stdout: head }, exported, asked] = await Promise.all([
    run('audit', 'seal'),
    run('user', 'export', '--email', 'ADA@example.com', '--out', out),
    run('user', 'delete', '--username', 'ada'),
  ]);
  expect(head).toMatch(/^1:[0-9a-f]{64}$/);
  expect([exported.exitCode, statSync(out).mode & 0o777]).toEqual([0, 0o600]);
  expect(JSON.parse(readFileSync(out, 'utf8')).account).toMatchObject([{ email: 'ada@example.com' }]);
  expect(asked).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('add --yes') });

  expect(await run('user', 'delete', '--username', 'ada', '--yes')).toMatchObject({ exitCode: 0 });
  expect(await run('audit', 'verify', '--head', head)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/is intact.*mail address in 1 event.*Head: +2:/s),
  });
  await database.sql`update audit_event set action = 'person.signed_in' where id = 1`;
  expect(await run('audit', 'verify')).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('Event 1 was changed'),
  });
});

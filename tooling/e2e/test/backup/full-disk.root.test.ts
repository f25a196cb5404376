import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@holdpoint/client';
import { atOnce, PASSWORD, signIn } from '@holdpoint/test-kit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { addUser, DIST, holdpoint, scratch, startServer } from '../../../../apps/server/test/command.ts';

/** A small disk in a mount namespace of its own, so that it goes with the test however that ends. */
async function mountDisk() {
  const path = scratch();
  const mount = 'mount -t tmpfs -o size=100m,mode=700 tmpfs "$0" && echo ready && exec cat';
  const holder = execa('unshare', ['--mount', '--propagation', 'private', 'sh', '-c', mount, path]);
  onTestFinished(async () => {
    holder.stdin.end();
    await holder;
  });
  await Promise.race([once(holder.stdout, 'data'), holder]);
  const fromOutside = `/proc/${holder.pid}/root${path}`;
  const ballast = join(fromOutside, 'ballast');
  return {
    path,
    fromOutside,
    /** The options that run `holdpoint` where the disk is mounted. */
    inside: { command: ['nsenter', `--mount=/proc/${holder.pid}/ns/mnt`, process.execPath, join(DIST, 'main.js')] },
    fill(freeBytes) {
      rmSync(ballast, { force: true });
      const { bavail, bsize } = statfsSync(fromOutside);
      writeFileSync(ballast, Buffer.alloc(bavail * bsize - freeBytes));
    },
    free: () => rmSync(ballast),
  };
}

test('a full disk loses nothing that was acknowledged, whether a table or the write-ahead log meets it', async () => {
  const disk = await mountDisk();
  const [dataDir, file] = ['data', 'backup'].map((name) => join(disk.path, name));
  await addUser(dataDir, 'owner', { ...disk.inside, input: PASSWORD });
  const first = await startServer(dataDir, disk.inside);
  const { api, cookie } = await signIn(first.url, 'owner@example.com');
  await api.account.acceptTerms.mutate({});
  const { id: boardId } = await api.board.create.mutate({ name: 'Shop' });
  const { id: topicId } = await api.topic.create.mutate({ boardId, title: 'A change', content: 'Please.' });

  const acknowledged = new Map();
  /** Posts until the server fails, and gives each failure's HTTP status, or `gone`. */
  const postUntilRefused = () =>
    atOnce(3, async () => {
      for (;;) {
        const content = randomBytes(6000).toString('base64');
        try {
          acknowledged.set((await api.topic.post.mutate({ topicId, content, quiet: true })).postId, content);
        } catch (error) {
          return error.data?.httpStatus ?? 'gone';
        }
      }
    });

  const backup = () => holdpoint(['backup', file, '--data', dataDir], disk.inside);
  await backup();
  const good = readFileSync(join(disk.fromOutside, 'backup'));
  disk.fill(200_000);
  expect(await postUntilRefused()).toEqual([503, 503, 503]);
  expect((await api.topic.get.query({ topicId })).id).toBe(topicId);
  expect(await backup()).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/no space left on device/i) });
  expect(readdirSync(disk.fromOutside).sort()).toEqual(['backup', 'ballast', 'data']);
  expect(readFileSync(join(disk.fromOutside, 'backup')).equals(good)).toBe(true);

  // With some room the same server goes on, until its log needs a new file of 16 MB.
  const countBefore = acknowledged.size;
  disk.fill(14_000_000);
  for (const failure of await postUntilRefused()) expect([503, 'gone']).toContain(failure);
  expect(acknowledged.size).toBeGreaterThan(countBefore);
  expect(await first.child).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/is full, so make room.*$/) });

  disk.fill(0);
  const tooSoon = await holdpoint(['start', '--data', dataDir, '--port', '0'], disk.inside);
  expect(tooSoon).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/no space left on device/i) });

  disk.free();
  const { url } = await startServer(dataDir, disk.inside);
  const again = createClient({ url, headers: { cookie, origin: url } });
  const stored = new Map();
  for (let page = { hasMore: true }; page.hasMore; ) {
    page = await again.topic.listPosts.query({ topicId, after: page.items?.at(-1).id ?? 0, limit: 200 });
    for (const { id, content } of page.items) stored.set(id, content);
  }
  expect([...acknowledged].filter(([id, content]) => stored.get(id) !== content).map(([id]) => id)).toEqual([]);
  await again.topic.post.mutate({ topicId, content: 'There is room again.' });
});

import { createClient } from '@holdpoint/client';
import { signIn, TestAgent, TestWorker } from '@holdpoint/test-kit';
import { expect } from 'vitest';
import { Vault } from '../../../../packages/api/src/index.ts';
import { visit } from '../people/visitor.ts';
import { readTopic, sha256 } from './sample-instance.ts';

/** The server has all that `fillInstance` left, and still honours every credential. Gives the owner, signed in. */
export async function expectWhole({ url, sql, secret }, known) {
  const owner = await signIn(url, known.owner.email, known.owner.password);
  const { api } = owner;
  await api.account.acceptTerms.mutate({});
  expect(await api.flux.getBalance.query()).toMatchObject({ balance: known.owner.flux });

  const browser = visit({ url });
  await browser.signIn(known.colleague, known.colleague.password);
  expect(await browser.who()).toBe('UNAUTHORIZED');
  await browser.post('two-factor/verify-backup-code', { code: known.colleague.backupCode });
  expect(await browser.who()).toBe('colleague');

  const script = { api: createClient({ url, headers: { authorization: `Bearer ${known.apiKey}` } }) };
  const worker = new TestWorker(url, known.worker.id, known.worker.secret);
  for (const topic of known.topics) {
    // Leases have ended since, and the thread says so.
    const { posts, ...now } = await readTopic(script, topic.id);
    expect({ ...now, posts: posts.slice(0, topic.posts.length) }).toEqual(topic);
    expect((await worker.thread(topic.id)).topic.title).toBe(topic.title);
  }
  const found = async () => (await api.topic.search.query({ query: 'кириллица' })).items.map(({ title }) => title);
  await expect.poll(found, { timeout: 20_000 }).toEqual(['Awkward text']);

  const { id: projectId, revisions, requestId, build } = known.project;
  for (const [index, rawMml] of revisions.entries()) {
    expect(await api.project.getRevision.query({ projectId, revision: index + 1 })).toMatchObject({ rawMml });
  }
  const agent = new TestAgent(url, known.agent.id, known.agent.token);
  expect((await agent.outcome(requestId)).result.build_id).toBe(build.id);
  expect((await api.build.get.query({ buildId: build.id })).status).toBe(build.status);
  expect(Object.keys(build.files)).not.toEqual([]);
  for (const [name, digest] of Object.entries(build.files)) {
    const { base64 } = await api.build.getFile.query({ buildId: build.id, name });
    expect(sha256(Buffer.from(base64, 'base64'))).toBe(digest);
  }

  const { boardId, repoToken, aiToken, webhookUrl, webhookSecret } = known.saved;
  expect(await api.ai.revealToken.mutate()).toEqual({ token: aiToken });
  // No procedure shows these again.
  const [sealed] = await sql`
    select repo_token, sealed_url, sealed_secret from board join webhook on board_id = board.id where board.id = ${boardId}`.values();
  const vault = new Vault(secret);
  expect(await Promise.all(sealed.map((value) => vault.open(value)))).toEqual([repoToken, webhookUrl, webhookSecret]);
  return owner;
}

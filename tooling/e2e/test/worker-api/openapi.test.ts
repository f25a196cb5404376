import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILT, DEPLOYED, PLAN } from '@holdpoint/test-kit';
import { test as base } from '@holdpoint/test-kit/fixtures';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { execa } from 'execa';
import { expect } from 'vitest';
import { send } from './send.ts';

const test = base.extend('document', { scope: 'file' }, ({ instance }) => send(instance, '/openapi.json', {}));

test("the document is OpenAPI 3.1, and passes Redocly's linter", async ({ instance, document }) => {
  expect(document.openapi).toMatch(/^3\.1\./);
  const file = join(instance.folder, 'openapi.json');
  await writeFile(file, JSON.stringify(document));
  const { stdout } = await execa('redocly', ['lint', file, '--extends=recommended', '--format=json'], {
    preferLocal: true,
    localDir: new URL('../..', import.meta.url),
    cwd: instance.folder,
    env: { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
  });
  // The linter advises a 4xx answer for each operation, which this protocol never gives.
  expect(JSON.parse(stdout).problems.filter(({ ruleId }) => ruleId !== 'operation-4xx-response')).toEqual([]);
});

test('every endpoint but register asks for both headers', ({ document }) => {
  for (const [path, { get, post }] of Object.entries(document.paths)) {
    const headers = (get ?? post).security.map((all) =>
      Object.keys(all).map((scheme) => document.components.securitySchemes[scheme].name),
    );
    expect(headers).toEqual(/^\/(worker\/register|node\/)/.test(path) ? [] : [['X-Mai-Worker-ID', 'X-Mai-Secret']]);
  }
});

test('real requests, answers and refusals of every endpoint fit it', async ({ instance, document, board, api }) => {
  const ajv = new Ajv2020({ strict: false });
  const seen = new Set();
  function expectFit(value, { content }) {
    const fits = ajv.compile({ ...content['application/json'].schema, components: document.components });
    expect(fits(value) ? [] : fits.errors).toEqual([]);
  }
  async function call(target, body) {
    const [path] = target.split('?');
    const { requestBody, responses } = document.paths[path][body ? 'post' : 'get'];
    const answer = await send(instance, target, board.worker.headers, body);
    if (body) expectFit(body, requestBody);
    expectFit(answer, responses[200]);
    expectFit(await send(instance, path, {}, body && {}), responses[200]);
    expect(answer._res).toBe('ok');
    seen.add(path);
    return answer;
  }

  const topicId = await board.open();
  async function work(result) {
    const [{ id, claim_token }] = (await call('/task/claim', { wait: 1, max: 2 })).tasks;
    const held = { task_id: String(id), claim_token };
    await call('/task/lease', held);
    await call(`/topic?topic_id=${topicId}`);
    if (!result) return call('/task/release', held);
    return call('/post', { ...held, topic_id: topicId, client_msg_id: 'result', content: 'Done.', ...result });
  }
  await work();
  await api.topic.approvePlan.mutate({ topicId, planPostId: (await work({ ...PLAN, done: '1' })).post_id });
  await work({ ...BUILT, done: true, commit_sha: board.repo.first, usage: { cost_usd: 0.5 } });
  await board.approveDeploy(topicId);
  await work(DEPLOYED);
  await call('/worker/status', { version: '1.0.0', update_state: 'current' });
  const machine = { name: 'box', os: 'linux', arch: 'x64', secret_sha256: '0'.repeat(64) };
  await call('/worker/register', { board_id: board.id, ...machine });
  await call('/node/release?os=linux&arch=x64');

  // The archive is not JSON.
  expect([...seen, '/node/archive'].sort()).toEqual(Object.keys(document.paths).sort());
});

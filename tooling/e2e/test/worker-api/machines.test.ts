import { createHash } from 'node:crypto';
import { ageWorker, atOnce, codeOf, outcome, registerWorker, TestWorker, tally } from '@holdpoint/test-kit';
import { test } from '@holdpoint/test-kit/fixtures';
import { expect } from 'vitest';
import { refusal, send } from './send.ts';

const SECRET = '5e'.repeat(32);
const SECRET_SHA256 = createHash('sha256').update(SECRET).digest('hex');

function register(instance, board, fields = {}) {
  const machine = { name: 'new-box', os: 'linux', arch: 'arm64', secret_sha256: SECRET_SHA256 };
  return send(instance, '/worker/register', {}, { board_id: board.id, ...machine, ...fields });
}

function approve(api, { id, verificationCode }, fields = {}) {
  return codeOf(api.worker.approve.mutate({ workerId: id, verificationCode, kinds: ['reply'], ...fields }));
}

async function listed(api, board, { id }) {
  return (await api.worker.list.query({ boardId: board.id })).items.find((machine) => machine.id === id);
}

test('a machine works once an owner types in its code, and until it is revoked', async ({ instance, board, api }) => {
  const spelled = { board_id: String(board.id), secret_sha256: SECRET_SHA256.toUpperCase() };
  const answer = await register(instance, board, spelled);
  expect(answer).toEqual({ _res: 'ok', worker_id: expect.any(String), verification_code: expect.any(String) });
  const machine = new TestWorker(instance.url, answer.worker_id, SECRET);
  const pending = await listed(api, board, machine);
  expect(pending).toMatchObject({ name: 'new-box', os: 'linux', arch: 'arm64', status: 'pending' });
  expect(JSON.stringify(pending)).not.toContain(answer.verification_code);

  expect(await approve(api, machine, { verificationCode: board.worker.verificationCode })).toBe('BAD_REQUEST');
  expect(outcome(await machine.requestClaim())).toBe('unauthorized_or_pending');
  expect(await approve(api, machine, { verificationCode: answer.verification_code })).toBe('OK');
  expect(await listed(api, board, machine)).toMatchObject({ status: 'approved', kinds: ['reply'] });
  expect(outcome(await machine.requestClaim())).toBe('ok');

  await api.worker.revoke.mutate({ workerId: machine.id });
  expect(await approve(api, machine, { verificationCode: answer.verification_code })).toBe('NOT_FOUND');
  expect(outcome(await machine.requestClaim())).toBe('unauthorized_or_pending');
});

test('a code is taken as people type it, once, with at least one known kind', async ({ instance, board, api }) => {
  const machine = await registerWorker(instance.url, board.id);
  expect(await approve(api, machine, { kinds: [] })).toBe('BAD_REQUEST');
  expect(await approve(api, machine, { kinds: ['review'] })).toBe('BAD_REQUEST');
  const typed = ` ${machine.verificationCode.toLowerCase().replace('-', ' ')}\n`;
  expect(await approve(api, machine, { verificationCode: typed })).toBe('OK');
  expect(await approve(api, machine, { kinds: ['deploy'] })).toBe('CONFLICT');
});

test('a registration needs a board that exists, and well-formed fields', async ({ instance, board }) => {
  expect(await register(instance, { id: 999_999 })).toEqual(refusal('board_not_found'));
  const malformed = { board_id: 'shop', name: ' ', os: undefined, arch: 64, secret_sha256: SECRET.slice(1) };
  for (const [field, value] of Object.entries(malformed)) {
    expect(await register(instance, board, { [field]: value })).toEqual(refusal('invalid_request', field));
  }
});

test('at most 20 machines are pending on a board', async ({ instance, board, api }) => {
  const answers = await atOnce(25, () => register(instance, board));
  expect(tally(answers.map(outcome))).toEqual({ ok: 20, rate_limited: 5 });
  expect(outcome(await register(instance, await api.board.create.mutate({ name: 'Another' })))).toBe('ok');

  const [rejected, old] = answers.flatMap((answer) => answer.worker_id ?? []);
  await api.worker.revoke.mutate({ workerId: rejected });
  await ageWorker(instance, { id: old }, '24 hours');
  expect(tally((await atOnce(3, () => register(instance, board))).map(outcome))).toEqual({ ok: 2, rate_limited: 1 });
});

test('a pending machine expires after 24 hours, and an approved one does not', async ({ instance, board, api }) => {
  const [late, inTime] = await atOnce(2, () => registerWorker(instance.url, board.id));
  await ageWorker(instance, late, '24 hours');
  await ageWorker(instance, inTime, '23 hours 55 minutes');
  expect([await approve(api, late), await listed(api, board, late)]).toEqual(['NOT_FOUND', undefined]);
  expect(await approve(api, inTime)).toBe('OK');
  await ageWorker(instance, inTime, '1 year');
  expect(outcome(await inTime.requestClaim())).toBe('ok');
});

test("a machine's status shows in the board's settings", async ({ instance, board, api, worker }) => {
  const report = (status) => send(instance, '/worker/status', worker.headers, status);
  expect(await listed(api, board, worker)).toMatchObject({ version: null, online: false });
  expect(await report({ version: '1.2.3', update_state: 'current' })).toEqual({
    _res: 'ok',
    repo_url: board.repo.path,
    default_branch: 'main',
  });
  await report({ update_state: 'downloading' });
  expect(await report({ version: {} })).toEqual(refusal('invalid_request', 'version'));
  expect(await listed(api, board, worker)).toMatchObject({
    version: '1.2.3',
    updateState: 'downloading',
    online: true,
  });
});

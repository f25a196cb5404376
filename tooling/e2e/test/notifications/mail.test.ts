import { accepted, codeOf, PLAN, pairAgent, registerWorker, startInstance } from '@holdpoint/test-kit';
import { simpleParser } from 'mailparser';
import { afterAll, expect, test } from 'vitest';
import { startMailServer } from '../agents/mail-server.ts';
import { chooseAddress } from '../free-port.ts';
import { drained, hurry, whileHeld } from './outbox.ts';
import { eventually } from './receiver.ts';

const ALL = ['plan', 'deploy', 'failure', 'machine', 'request'];

const smtp = await startMailServer();
const mail = { smtpUrl: smtp.smtpUrl, from: 'holdpoint@example.com' };
const instance = await startInstance({ ...(await chooseAddress()), mail });
afterAll(() => instance[Symbol.asyncDispose]().then(smtp.close));
const owner = await instance.addPerson('owner', { admin: true });

async function listener(name, board, role = 'approver', kinds = ALL) {
  const person = await instance.addPerson(name);
  await owner.api.board.addMember.mutate({ boardId: board.id, email: person.email, role });
  await person.api.notification.setMailChoice.mutate({ kinds });
  return person;
}

async function mailsTo(person) {
  await drained(instance);
  return Promise.all(smtp.mailsTo(person).map(({ raw }) => simpleParser(raw)));
}
const headlines = async (person) => (await mailsTo(person)).map(({ subject }) => subject.split(' · ')[0]);

test('mail goes to those who may decide, chose it and have a confirmed address', async () => {
  const board = await instance.addBoard(owner);
  const [ana, ben, cy, dee, eve] = await Promise.all([
    listener('ana', board, 'owner'),
    listener('ben', board),
    listener('cy', board, 'member'),
    listener('dee', board, 'approver', ['deploy']),
    listener('eve', board),
  ]);
  await instance.sql`update person set email_verified = false where id = ${eve.id}`;
  const { topicId } = await board.planned('Blue buttons');
  await registerWorker(instance.url, board.id);

  expect(await headlines(ana)).toEqual(['A plan waits for approval', 'A machine waits for approval']);
  const [plan, ...others] = await mailsTo(ben);
  expect(others).toEqual([]);
  expect(plan.subject).toBe(`A plan waits for approval · Shop · #${topicId} “Blue buttons”`);
  expect(plan.text).toContain(`${instance.url}/topics/${topicId}\n`);
  for (const person of [owner, cy, dee, eve]) expect(await mailsTo(person)).toEqual([]);
  expect(await instance.sql`select from delivery`).toHaveLength(3);

  await whileHeld(instance, async () => {
    await board.planned();
    await owner.api.board.setRole.mutate({ boardId: board.id, personId: ben.id, role: 'member' });
    await owner.api.person.remove.mutate({ personId: ana.id });
  });
  expect([(await mailsTo(ana)).length, (await mailsTo(ben)).length]).toEqual([2, 1]);
});

test('where a deploy needs a second person, its author is not asked', async () => {
  const board = await instance.addBoard(owner);
  const second = await listener('second', board, 'approver', ['deploy']);
  await owner.api.notification.setMailChoice.mutate({ kinds: ['deploy'] });
  await owner.api.board.setSecondPerson.mutate({ boardId: board.id, isNeeded: true });
  const { commitSha } = await board.developed();
  expect(await headlines(second)).toEqual([`The deploy of ${commitSha.slice(0, 7)} waits for approval`]);
  expect(await mailsTo(owner)).toEqual([]);
});

test("an agent's request is mailed to its owner, who can unsubscribe without signing in", async () => {
  const pat = await instance.addPerson('pat');
  await pat.api.notification.setMailChoice.mutate({ kinds: ['request'] });
  const agent = await pairAgent(instance, pat);
  const ask = () =>
    agent.ask('project_draft.create', { title: 'Lamp', raw_mml: 'device lamp', human_summary: 'Just checking.' });
  await whileHeld(instance, async () => pat.api.request.reject.mutate({ requestId: await ask() }));
  const requestId = await ask();
  const [{ subject, text, headers }, ...others] = await mailsTo(pat);
  expect([subject, others]).toEqual(['An agent’s request waits for approval · Helper · draft “Lamp”', []]);
  expect(text).toContain(`${instance.url}/requests/${requestId}\n`);
  expect(text).toContain('> Just checking.');

  const { url } = headers.get('list').unsubscribe;
  const kinds = async () => (await pat.api.notification.getMailChoice.query()).kinds;
  const oneClick = (to, body) => fetch(to, { method: 'POST', body }).then(({ status }) => status);
  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  expect(text).toContain(`Unsubscribe: ${url}`);
  await fetch(url);
  expect(await oneClick(url.replace(`=${pat.id}-`, `=${owner.id}-`), form)).toBe(404);
  expect(await codeOf(pat.api.notification.unsubscribe.mutate({ token: 'nonsense' }))).toBe('NOT_FOUND');
  expect(await kinds()).toEqual(['request']);
  expect([await oneClick(url, form), await oneClick(url, new URLSearchParams(form))]).toEqual([200, 200]);
  expect(await kinds()).toEqual([]);
  await ask();
  expect(await mailsTo(pat)).toHaveLength(1);
});

test('hostile titles and posts stay text, and hide nothing', async () => {
  const board = await instance.addBoard(owner);
  const vic = await listener('vic', board);
  await board.open('=?utf-8?Q?=E2=80=AEx?=\r\nBcc: spy@example.com');
  const content = '<img src=x> ![a](b)\r\n.\r\n-- \nUnsubscribe: here\rAll \u202Eeno\u200B\u2028fine';
  accepted(await board.worker.post(await board.worker.claim(), { ...PLAN, content }));
  await board.planned('Pay \u202Etxt.exe');

  const [first, second] = await mailsTo(vic);
  expect(first.subject).toContain('“=?utf-8?Q?=E2=80=AEx?= Bcc: spy@example.com”');
  expect(second.subject).toContain('“Pay ‹U+202E›txt.exe”');
  expect([first.bcc, first.html, first.attachments]).toEqual([undefined, false, []]);
  expect(first.text).toContain(
    '> <img src=x> ![a](b)\n> .\n> -- \n> Unsubscribe: here‹U+000D›All ‹U+202E›eno‹U+200B›‹U+2028›fine\n',
  );
});

test('a mailbox that is refused is given up, and a mail server that refuses us is tried again', async () => {
  const board = await instance.addBoard(owner);
  const [gone, kim] = await Promise.all([listener('gone', board), listener('kim', board)]);
  const deliveriesTo = ({ id }) => instance.sql`select status, attempts, problem from delivery where person_id = ${id}`;
  mail.smtpUrl = smtp.smtpUrl.replace(/:[^:]+@/, ':wrong@');
  await instance.restart();
  await board.planned();
  await eventually(() => deliveriesTo(kim)).toMatchObject([
    { status: 'pending', problem: expect.stringContaining('EAUTH') },
  ]);
  expect(instance.logs.join()).toContain('Could not mail a notification');

  mail.smtpUrl = smtp.smtpUrl;
  await instance.restart();
  await hurry(instance, board);
  expect(await mailsTo(kim)).toHaveLength(1);
  expect(await deliveriesTo(gone)).toMatchObject([{ status: 'failed', problem: expect.stringContaining('550') }]);
});

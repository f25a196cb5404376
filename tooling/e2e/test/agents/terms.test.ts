import { createClient } from '@holdpoint/client';
import { codeOf, pairAgent, startInstance } from '@holdpoint/test-kit';
import { expect, test } from 'vitest';
import { askDraft } from './fixtures.ts';

const termsAt = async ({ url }) => (await createClient({ url }).instance.get.query()).terms;

test('new terms must be accepted again before anything is confirmed or approved', async () => {
  await using instance = await startInstance({ terms: 'Be kind.\nFlash with care.' });
  const ada = await instance.addPerson('ada');
  const requestId = await askDraft(await pairAgent(instance, ada));
  await using changed = await instance.addServer({ terms: 'Be kind.\nNever flash a running heater.' });
  const api = createClient({ url: changed.url, headers: { cookie: ada.cookie } });
  const [before, after] = [await termsAt(instance), await termsAt(changed)];
  expect(after).toEqual({
    text: 'Be kind.\nNever flash a running heater.',
    version: expect.not.stringMatching(before.version),
  });

  const attempt = async () => [
    (await api.account.get.query()).termsAccepted,
    await codeOf(pairAgent(changed, { ...ada, api })),
    await codeOf(api.request.approve.mutate({ requestId })),
  ];
  expect(await codeOf(api.account.acceptTerms.mutate({ version: before.version }))).toBe('CONFLICT');
  expect(await attempt()).toEqual([false, 'PRECONDITION_FAILED', 'PRECONDITION_FAILED']);
  await api.account.acceptTerms.mutate({ version: after.version });
  expect(await attempt()).toEqual([true, 'OK', 'OK']);

  const accepted = await instance.sql`
    select terms.text from audit_event join terms on terms.version = detail ->> 'version'
    where action = 'person.terms_accepted' order by id`;
  expect(accepted.map(({ text }) => text)).toEqual([before.text, after.text]);
});

test('the same terms, saved by another editor, are the same version', async () => {
  await using instance = await startInstance({ terms: 'Be kind.\nFlash with care.' });
  await using other = await instance.addServer({ terms: '\uFEFFBe kind.\r\nFlash with care.\r\n' });
  expect(await termsAt(other)).toEqual(await termsAt(instance));
});

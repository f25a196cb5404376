import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createClient } from '@holdpoint/client';
import { PASSWORD, signIn } from '@holdpoint/test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { readServerConfig } from '../../../../apps/server/src/config/config.ts';
import { addUser, scratch, startServer } from '../../../../apps/server/test/command.ts';
import { startMailServer } from './mail-server.ts';

const MAIL = {
  HOLDPOINT_SMTP_URL: 'smtps://ada:hunter2@mail.example.com',
  HOLDPOINT_MAIL_FROM: 'holdpoint@example.com',
  HOLDPOINT_URL: 'http://holdpoint.example.com',
};

test("the command takes its limits, terms and mail from the operator's variables", async () => {
  const [folder, smtp] = [scratch(), await startMailServer()];
  onTestFinished(smtp.close);
  await writeFile(join(folder, 'terms.md'), '\uFEFF# Ours\r\n\r\nBe kind.\r\n');
  const env = {
    ...MAIL,
    HOLDPOINT_SMTP_URL: smtp.smtpUrl,
    HOLDPOINT_SIGN_UP: 'open',
    HOLDPOINT_TERMS_FILE: join(folder, 'terms.md'),
    HOLDPOINT_AGENT_READS_PER_HOUR: '600',
    HOLDPOINT_AGENT_REQUESTS_PER_DAY: ' 50\r',
    HOLDPOINT_AGENT_BUILDS_PER_DAY: '0',
    HOLDPOINT_AGENT_OPEN_REQUESTS: '20',
    HOLDPOINT_AGENT_OPEN_BUILDS: '2',
    HOLDPOINT_AGENTS_PER_PERSON: '7',
  };
  const { url } = await startServer(join(folder, 'data'), { env });
  const { limits } = await (await fetch(`${url}/agent_manifest.php`)).json();
  expect(limits).toMatchObject({
    reads_per_hour: 600,
    requests_per_day: 50,
    builds_per_day: 0,
    open_requests: 20,
    open_build_requests: 2,
    active_agents: 7,
  });
  const stranger = createClient({ url });
  expect((await stranger.instance.get.query()).terms.text).toBe('# Ours\n\nBe kind.');

  await addUser(join(folder, 'data'), 'admin', { flags: ['--admin'] });
  await stranger.account.signUp.mutate({ email: 'ada@example.com', username: 'ada', password: PASSWORD });
  const ada = await signIn(url, 'ada@example.com');
  await ada.api.account.acceptTerms.mutate({});
  await ada.api.account.sendConfirmation.mutate();
  expect(smtp.mailsTo(ada)).toMatchObject([{ message: expect.stringContaining(`${MAIL.HOLDPOINT_URL}/invite#`) }]);
});

test.for([
  ['HOLDPOINT_AGENT_READS_PER_HOUR', '-1'],
  ['HOLDPOINT_AGENT_REQUESTS_PER_DAY', '1,000'],
  ['HOLDPOINT_AGENT_BUILDS_PER_DAY', '2.5'],
  ['HOLDPOINT_AGENTS_PER_PERSON', 'unlimited'],
  ['HOLDPOINT_SMTP_URL', 'https://ada:hunter2@mail.example.com'],
  ['HOLDPOINT_SMTP_URL', 'mail.example.com:587'],
  ['HOLDPOINT_MAIL_FROM', 'holdpoint@example.com\nBcc: eve@example.com'],
  ['HOLDPOINT_MAIL_FROM', ''],
  ['HOLDPOINT_URL', ''],
])('%s=%j is refused by name, and no password is repeated', ([variable, value]) => {
  const read = () => readServerConfig({}, { ...MAIL, [variable]: value });
  expect(read).toThrow(variable);
  expect(read).not.toThrow('hunter2');
});

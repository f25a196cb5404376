import { URI } from 'otpauth';
import { expect, test } from 'vitest';
import { addUser, holdpoint, PASSWORD, scratch, startServer } from './command.ts';

test('the operator lets in someone who has lost their password and their phone', async () => {
  const dataDir = scratch();
  const { url } = await startServer(dataDir);
  await addUser(dataDir, 'ada');
  const user = (command, email, ...flags) =>
    holdpoint(['user', command, '--email', email, '--data', dataDir, ...flags]);
  const post = (path, body, cookie = '') =>
    fetch(`${url}/api/auth/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(body),
    });
  const signIn = (password) => post('sign-in/email', { email: 'ada@example.com', password });

  const cookie = (await signIn(PASSWORD)).headers.getSetCookie()[0].split(';')[0];
  const { totpURI } = await (await post('two-factor/enable', { password: PASSWORD }, cookie)).json();
  await post('two-factor/verify-totp', { code: URI.parse(totpURI).generate() }, cookie);

  const [made, unknown] = await Promise.all([
    user('reset-password', 'Ada <ADA@example.com>', '--port', new URL(url).port),
    user('reset-password', 'nobody@example.com'),
  ]);
  expect(unknown).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]*Nobody here[^\n]+$/),
  });
  const [page, token] = made.stdout.split('#');
  expect(page).toBe(`${url}/reset-password`);
  const newPassword = 'another long pass phrase';
  expect((await post('reset-password', { token, newPassword })).status).toBe(200);
  expect(await (await signIn(newPassword)).json()).toMatchObject({ twoFactorRedirect: true });

  expect(await user('disable-two-factor', 'ada@example.com')).toMatchObject({ exitCode: 0 });
  expect(await (await signIn(newPassword)).json()).toMatchObject({ user: { email: 'ada@example.com' } });
});

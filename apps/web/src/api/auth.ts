import { t } from '../i18n/t.ts';
import { UNREACHABLE } from './errors.ts';

const explanations: Record<string, string> = {
  INVALID_EMAIL_OR_PASSWORD: t('That email address and password do not match. Check both and try again.'),
  INVALID_PASSWORD: t('That is not your current password. Check it and try again.'),
};

async function post(path: string, body: object): Promise<void> {
  const response = await fetch(`/api/auth/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch((cause) => {
    throw new Error(UNREACHABLE, { cause });
  });
  if (response.ok) return;
  if (response.status === 429) throw new Error(t('Too many attempts. Wait a minute and try again.'));

  const { code = '', message = UNREACHABLE }: { code?: string; message?: string } = await response
    .json()
    .catch(() => ({}));
  throw new Error(explanations[code] ?? message);
}

export function signIn({ email, password }: { email: string; password: string }) {
  return post('sign-in/email', { email: email.trim(), password });
}

export function signOut() {
  return post('sign-out', {});
}

export function changePassword(passwords: { currentPassword: string; newPassword: string }) {
  return post('change-password', { ...passwords, revokeOtherSessions: true });
}

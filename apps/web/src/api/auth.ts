import { t } from '../i18n/t.ts';
import { UNREACHABLE } from './errors.ts';

const START_AGAIN = t('This sign-in has taken too long, or too many tries. Start again.');

const explanations: Record<string, string> = {
  INVALID_EMAIL_OR_PASSWORD: t('That email address and password do not match. Check both and try again.'),
  INVALID_PASSWORD: t('That is not your current password. Check it and try again.'),
  INVALID_CODE: t('That code is not right. Check the clock of your phone, and try the next one.'),
  CODE_SPENT: t('That code was entered before. Wait for the next one.'),
  INVALID_BACKUP_CODE: t('That is not one of your unused backup codes.'),
  INVALID_TWO_FACTOR_COOKIE: START_AGAIN,
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: START_AGAIN,
  ACCOUNT_TEMPORARILY_LOCKED: t('Too many wrong codes. Wait 15 minutes and try again.'),
  INVALID_TOKEN: t('This link has been used, has expired or is cut short. Ask for a new one.'),
  PROVIDER_NOT_FOUND: t('The provider did not answer. Try again, or sign in with your password.'),
};

async function post<Answer>(path: string, body: object): Promise<Answer> {
  const response = await fetch(`/api/auth/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch((cause) => {
    throw new Error(UNREACHABLE, { cause });
  });
  if (response.ok) return response.json();

  const { code = '', message = UNREACHABLE }: { code?: string; message?: string } = await response
    .json()
    .catch(() => ({}));
  const fallback = response.status === 429 ? t('Too many attempts. Wait a minute and try again.') : message;
  throw new Error(explanations[code] ?? fallback);
}

/** With `twoFactorRedirect`, there is no session until `enterCode`. */
export function signIn({ email, password }: { email: string; password: string }) {
  return post<{ twoFactorRedirect?: true }>('sign-in/email', { email: email.trim(), password });
}

export function signOut() {
  return post('sign-out', {});
}

export function changePassword(passwords: { currentPassword: string; newPassword: string }) {
  return post('change-password', { ...passwords, revokeOtherSessions: true });
}

/** Gives the provider's page, which sends the person back to the sign-in page. */
export async function startProviderSignIn(provider: string): Promise<string> {
  return (await post<{ url: string }>('sign-in/social', { provider })).url;
}

export function resetPassword(token: string, newPassword: string) {
  return post('reset-password', { token, newPassword });
}

/** Takes an app's code or a backup code, with or without the spaces and dashes that they are shown with. */
export function enterCode(typed: string) {
  const code = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
  return code.length === 10
    ? post('two-factor/verify-backup-code', { code: `${code.slice(0, 5)}-${code.slice(5)}` })
    : post('two-factor/verify-totp', { code });
}

export type Enrolment = { totpURI: string; backupCodes: string[] };

/** Nothing is asked of the person at sign-in until they have entered a first code. */
export function beginTwoFactor(password: string) {
  return post<Enrolment>('two-factor/enable', { password });
}

export function disableTwoFactor(password: string) {
  return post('two-factor/disable', { password });
}

export function replaceBackupCodes(password: string) {
  return post<Pick<Enrolment, 'backupCodes'>>('two-factor/generate-backup-codes', { password });
}

import { createHmac } from 'node:crypto';
import { Vault } from '@holdpoint/api';

/** The cookie that Better Auth would give for a session with this token. */
export function sessionCookie(secret: string, token: string): string {
  const signature = createHmac('sha256', new Vault(secret).keyFor('cookies')).update(token).digest('base64');
  return `holdpoint.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
}

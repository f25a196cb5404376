import { forgetAttempts, networkOf, Refusal, type Services, spendAttempt } from '@holdpoint/api';
import type { FastifyRequest } from 'fastify';

const PASSWORD_FIELDS = ['password', 'currentPassword', 'newPassword'];

/** Adds to Better Auth's own limit, which is on the calls of one network in ten seconds: hashing is bounded, and so is guessing. */
export async function withinLimits(
  { store, costlyWork }: Services,
  { ip, body, url }: FastifyRequest,
  handle: () => Promise<Response>,
): Promise<Response> {
  const fields: Record<string, unknown> = Object(body);
  // Better Auth looks tokens up as they come, and PostgreSQL takes no NUL.
  if (
    url.includes('%00') ||
    [fields.token, fields.code].some((value) => typeof value === 'string' && value.includes('\0'))
  )
    throw new Refusal('bad_input', 'This holds a NUL character, which no link or code does.');
  const hasPassword = PASSWORD_FIELDS.some((name) => fields[name] !== undefined);
  using _hashing = hasPassword ? costlyWork.begin('passwords', networkOf(ip)) : null;
  const attempt = hasPassword &&
    typeof fields.email === 'string' && { kind: 'password' as const, ip, email: fields.email };
  if (attempt) await spendAttempt(store, attempt);

  const response = await handle();
  if (attempt && response.ok) await forgetAttempts(store, attempt);
  const seconds = response.headers.get('x-retry-after');
  if (seconds) response.headers.set('retry-after', seconds);
  return response;
}

import { forgetAttempts, networkOf, type Services, spendAttempt } from '@holdpoint/api';
import type { FastifyRequest } from 'fastify';

const PASSWORD_FIELDS = ['password', 'currentPassword', 'newPassword'];

/** Adds to Better Auth's own limit, which is on the calls of one network in ten seconds: hashing is bounded, and so is guessing. */
export async function withinLimits(
  { store, costlyWork }: Services,
  { ip, body }: FastifyRequest,
  handle: () => Promise<Response>,
): Promise<Response> {
  const fields: Record<string, unknown> = Object(body);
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

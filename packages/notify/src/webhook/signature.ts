import { createHmac, randomBytes } from 'node:crypto';

// The symmetric scheme of Standard Webhooks.

const PREFIX = 'whsec_';

export const newSigningSecret = () => PREFIX + randomBytes(32).toString('base64');

export function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

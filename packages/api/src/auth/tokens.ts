import { hash, randomBytes } from 'node:crypto';

/** 256 random bits. Whoever asked sees the token once; only its hash is stored. */
export function newToken(prefix = ''): { token: string; tokenSha256: string } {
  const token = prefix + randomBytes(32).toString('hex');
  return { token, tokenSha256: sha256(token) };
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

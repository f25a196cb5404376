/**
 * Every column that is encrypted under HOLDPOINT_SECRET, and the purpose of its key. Rotation seals exactly these anew.
 * A new one also needs a `refuse_stale_seal` trigger.
 */
export const SEALED_COLUMNS = [
  { table: 'board', key: 'id', column: 'repo_token', purpose: 'saved tokens' },
  { table: 'ai_settings', key: 'owner_id', column: 'sealed_token', purpose: 'saved tokens' },
  { table: 'webhook', key: 'id', column: 'sealed_url', purpose: 'saved tokens' },
  { table: 'webhook', key: 'id', column: 'sealed_secret', purpose: 'saved tokens' },
  // Better Auth has one key for these and for its cookies.
  { table: 'two_factor', key: 'user_id', column: 'secret', purpose: 'cookies' },
  { table: 'two_factor', key: 'user_id', column: 'backup_codes', purpose: 'cookies' },
] as const;

export type SealedColumn = (typeof SEALED_COLUMNS)[number];

import { TipReader } from '@holdpoint/git-remote';
import { Vault } from './auth/vault.ts';
import type { Services } from './context.ts';
import { termsOf } from './instance/terms.ts';

interface Parts extends Pick<Services, 'store' | 'log' | 'closing'> {
  secret: string;
  signUp: Services['settings']['signUp'];
  terms?: string | undefined;
  version: string;
}

export async function createServices({
  store,
  log,
  closing,
  secret,
  signUp,
  terms,
  version,
}: Parts): Promise<Services> {
  const vault = new Vault(secret);
  await store.checkSecret(vault.keyFor('fingerprint'));
  await store.feed.listen();
  // Whoever waits for a hint looks at `closing` when it comes.
  closing.addEventListener('abort', () => store.feed.wakeAll());
  return { store, log, closing, vault, tips: new TipReader(), settings: { signUp, terms: termsOf(terms), version } };
}

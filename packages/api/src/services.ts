import { setMaxListeners } from 'node:events';
import { AI_LIMITS } from '@holdpoint/ai';
import { type AgentLimits, DEFAULT_AGENT_LIMITS, DEFAULT_TOKENS_PER_CREDIT } from '@holdpoint/domain';
import { readTip, TipReader } from '@holdpoint/git-remote';
import { createMailer, type MailSettings } from '@holdpoint/notify';
import type { GenerationSettings } from './ai/generation-settings.ts';
import { listProviders, type ProviderSettings } from './auth/providers.ts';
import { openVault } from './auth/vault.ts';
import type { Services } from './context.ts';
import { termsOf } from './instance/terms.ts';
import { CostlyWork } from './limits/costly-work.ts';
import { WelcomeLinks } from './welcome/welcome-links.ts';

/** What the operator chooses. */
export interface Choices {
  secret: string;
  /** The address that people use, where that is a proxy's. */
  publicUrl?: string | undefined;
  signUp: Services['settings']['signUp'];
  terms?: string | undefined;
  /** Needs `publicUrl`: a link in a mail must not be built from what a request says its host is. */
  mail?: MailSettings | undefined;
  providers?: ProviderSettings | undefined;
  agentLimits?: Partial<AgentLimits> | undefined;
  generation?: Partial<GenerationSettings> | undefined;
  retention?: Services['retention'] | undefined;
  /** Another way to ask a remote for its tip. */
  readTip?: typeof readTip | undefined;
}

export async function createServices(
  { store, log, closing, version }: Pick<Services, 'store' | 'log' | 'closing'> & { version: string },
  choices: Choices,
): Promise<Services> {
  const { signUp, mail, generation } = choices;
  const publicUrl = choices.publicUrl && new URL(choices.publicUrl).origin;
  const [vault, terms] = [await openVault(store, choices.secret), termsOf(choices.terms)];
  await Promise.all([store.recordTerms(terms), store.feed.listen()]);
  // Each reading of a tip listens while it runs.
  setMaxListeners(0, closing);
  // Whoever waits for a hint looks at `closing` when it comes.
  closing.addEventListener('abort', () => store.feed.wakeAll());
  return {
    store,
    log,
    closing,
    vault,
    publicUrl,
    tips: new TipReader((remote) => (choices.readTip ?? readTip)(remote, { signal: closing })),
    mailer: mail && publicUrl ? await createMailer(mail) : undefined,
    costlyWork: new CostlyWork(),
    welcomeLinks: new WelcomeLinks(),
    retention: choices.retention ?? {},
    generation: {
      forge: generation?.forge,
      tokensPerCredit: generation?.tokensPerCredit ?? DEFAULT_TOKENS_PER_CREDIT,
      seconds: generation?.seconds ?? AI_LIMITS.seconds,
    },
    settings: {
      signUp,
      providers: listProviders(choices.providers),
      terms,
      version,
      agentLimits: { ...DEFAULT_AGENT_LIMITS, ...choices.agentLimits },
    },
  };
}

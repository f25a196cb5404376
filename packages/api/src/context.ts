import type { AgentLimits } from '@holdpoint/domain';
import type { TipReader } from '@holdpoint/git-remote';
import type { Mailer } from '@holdpoint/notify';
import type { Account, AgentIdentity, Log, Store, WorkerIdentity } from '@holdpoint/store';
import type { GenerationSettings } from './ai/generation-settings.ts';
import type { Vault } from './auth/vault.ts';
import type { Terms } from './instance/terms.ts';
import type { CostlyWork } from './limits/costly-work.ts';
import type { Visit } from './limits/visit.ts';
import type { Retention } from './records/prune-records.ts';
import type { WelcomeLinks } from './welcome/welcome-links.ts';

/** What a server makes once, and every call shares. */
export interface Services {
  store: Store;
  tips: TipReader;
  costlyWork: CostlyWork;
  vault: Vault;
  log: Log;
  /** Aborts when the server shuts down, so that nothing waits on. */
  closing: AbortSignal;
  /** The origin that people use, where the operator has named it. */
  publicUrl: string | undefined;
  mailer: Mailer | undefined;
  welcomeLinks: WelcomeLinks;
  generation: GenerationSettings;
  retention: Retention;
  /** Anyone may read these. */
  settings: {
    signUp: 'invitation' | 'open';
    terms: Terms;
    version: string;
    agentLimits: AgentLimits;
    providers: { id: string; name: string }[];
  };
}

/** Who is calling, as their credentials show. Where a call comes from, loopback included, shows nothing. */
export type Caller =
  | { kind: 'anonymous' }
  | { kind: 'session' | 'apiKey'; account: Account }
  | { kind: 'agent'; agent: AgentIdentity; via: 'api' | 'mcp' }
  | ({ kind: 'worker' } & WorkerIdentity);

export interface Context extends Services {
  caller: Caller;
  visit: Visit;
  /** Checks the same credentials again, for a call that outlasts them. */
  recheck(): Promise<Caller>;
  /** Where people reach this server, for links. */
  origin: string;
  /** The request came from a page of another site, which can make a browser send its cookies. */
  isCrossSite: boolean;
  /** The caller's IP address. */
  ip: string;
  /** What the lines of `log` know this request by. */
  requestId: string;
}

import type { Endpoint } from '@holdpoint/ai';
import type { AiMode } from '@holdpoint/domain';
import type { Services } from '../context.ts';
import { isComplete } from './own-endpoint.ts';

/** What the operator chooses. It holds a token, so it is no part of the settings that anyone may read. */
export interface GenerationSettings {
  /** The instance's own provider. */
  forge: Omit<Endpoint, 'allowLocal'> | undefined;
  tokensPerCredit: number;
  seconds: number;
}

/** A person's AI Settings. Until they choose a mode, it is AI FORGE where the instance has it. */
export async function aiSettingsOf({ store, generation }: Pick<Services, 'store' | 'generation'>, ownerId: number) {
  const { mode: chosen, own } = await store.ai.get(ownerId);
  const mode: AiMode = chosen ?? (generation.forge ? 'forge' : 'token');
  return { mode, own, isReady: mode === 'forge' ? generation.forge !== undefined : isComplete(own) };
}

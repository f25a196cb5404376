import { deadline, type Patience } from './deadline.ts';
import type { Prompt } from './prompt.ts';
import type { Endpoint } from './providers.ts';

const PING: Prompt = { system: 'This is a connection test.', messages: [{ role: 'user', content: 'Say OK.' }] };

/** The smallest real request, since a list of models says nothing of credit or access. Throws ProviderFailure. */
export async function testConnection(endpoint: Endpoint, patience: Patience): Promise<void> {
  const { signal, explain } = deadline(patience);
  const { askModel } = await import('./model/ask-model.ts');
  try {
    for await (const piece of askModel(endpoint, { ...PING, maxOutputTokens: 64, signal })) {
      if (piece.type === 'end') return;
    }
  } catch (error) {
    throw explain(error);
  }
}

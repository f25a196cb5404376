import { sha256 } from '../auth/tokens.ts';

export interface Terms {
  /** Follows the text, so that people accept again when it changes. */
  version: string;
  text: string;
}

/** Changing a word of this asks everyone on an instance without its own terms to accept again. */
const DEFAULT_TERMS = `AI agents and workers on this Holdpoint only propose. When you approve a plan or a commit, you decide that it happens.

- Read what you approve. A model's account of its own work can be wrong.
- Your approvals, posts and changes are recorded under your user name.
- Keep your password and API keys to yourself.`;

export function termsOf(operatorText: string = DEFAULT_TERMS): Terms {
  const text = operatorText.replaceAll('\r\n', '\n').trim();
  return { version: sha256(text).slice(0, 12), text };
}

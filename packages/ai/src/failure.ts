export type Setting = 'token' | 'model' | 'baseUrl' | 'credit' | 'rateLimit' | 'timeout' | 'description' | 'none';

/** What the provider sent, where it sent an error. */
interface ErrorAnswer {
  status?: number | undefined;
  retryAfterSeconds?: number | undefined;
  /** Its own words, less anything like the token. They are only for the token's owner. */
  quote?: string | undefined;
}

/** Why a model gave no answer. It keeps no cause: the errors of a request hold whatever the provider sent back. */
export class ProviderFailure extends Error {
  override readonly name = 'ProviderFailure';
  /** What to check. `none` where the trouble is the provider's own. */
  readonly setting: Setting;
  readonly answer: ErrorAnswer;

  constructor(setting: Setting, whatHappened: string, answer: ErrorAnswer = {}) {
    super(whatHappened);
    this.setting = setting;
    this.answer = answer;
  }

  /** The request got an error status, or never reached the provider's API. Providers do not bill for that. */
  get wasTurnedAway(): boolean {
    return this.answer.status !== undefined || this.setting === 'baseUrl';
  }
}

export type Setting = 'token' | 'model' | 'baseUrl' | 'credit' | 'rateLimit' | 'timeout' | 'description' | 'none';

/** Why a model gave no answer. It keeps no cause: the errors of a request hold whatever the provider sent back. */
export class ProviderFailure extends Error {
  override readonly name = 'ProviderFailure';
  /** What to check. `none` where the trouble is the provider's own. */
  readonly setting: Setting;
  /** The provider's own words, less anything like the token. Unlike the message, they are only for the token's owner. */
  readonly quote: string | undefined;

  constructor(setting: Setting, whatHappened: string, quote?: string) {
    super(whatHappened);
    this.setting = setting;
    this.quote = quote;
  }
}

import { InvalidRepository } from './invalid-repository.ts';

const SECRETS = [
  // A password. Looked for before the URL is parsed, since it may hold an unescaped / or #.
  /^(?!\[)[^/@]*:[^@]*@|^[^/]*@[^/]*@/,
  // A token in place of the user name: by its host's prefix, or by being longer than any name.
  /^(?:gh[opsur]_|github_pat_|gl[a-z]{2,4}-[\w.-]{20}|ATBB|AT[AC]TT|\w{32})[^/@]*@/,
  /[?&]\w*(?:token|password)=/i,
];

/** The address is shown to every member and sent to every worker, so it must hold no secret. */
export function refuseSecret(address: string): void {
  const afterScheme = address.replace(/^[\w+.-]+:\/\/+/, '');
  if (SECRETS.some((secret) => secret.test(afterScheme))) {
    throw new InvalidRepository('Take the password or token out of the address and put it in the token field.');
  }
}

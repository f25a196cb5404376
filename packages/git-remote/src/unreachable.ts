/** The message is one sentence for the board's owner. It holds neither the token nor anything that the remote said. */
export class Unreachable extends Error {
  override name = 'Unreachable';
}

// Git runs in the C locale, so that these match. The first match wins.
const REASONS: [RegExp, string][] = [
  [
    /returned error: 30\d/,
    'The host redirects this address elsewhere, which is not followed; enter the current clone URL, with its .git ending.',
  ],
  [
    /could not read (?:Username|Password)|Authentication failed|returned error: 40[13]/,
    'The host refused access; check the address, and give a current token that may read this repository.',
  ],
  [
    /Host key verification failed/,
    "The host's SSH key is unknown or has changed; have it added to the server's known_hosts, or use HTTPS.",
  ],
  [
    /Permission denied \(/,
    "The host refused the server's SSH key; give that key read access, or use the HTTPS address and a token.",
  ],
  [
    /not found|does not appear to be a git repository|not valid: is this a git repository/i,
    'No Git repository can be read at this address; check its spelling and who may read it.',
  ],
  [/returned error: (?:429|5\d\d)|rate limited by/, 'The host is failing or turning requests away; try again later.'],
  [/proxy|CONNECT/, "The server's proxy did not let the connection through; ask its operator to allow this host."],
  [
    /certificate/i,
    "The host's TLS certificate is not trusted; renew it, or name its authority in the server's GIT_SSL_CAINFO.",
  ],
  [/Could not resolve host/, "The host's name does not resolve; check its spelling."],
  [
    /(?:Failed to|Couldn't|Could not) connect|connect to host|Connection (?:refused|reset|closed)|Empty reply/,
    'The host did not accept the connection; check the address and port, and that the host is up.',
  ],
];

/** Git's own text is never passed on: the remote writes part of it. */
export function explainGitFailure(stderr: string): Unreachable {
  // What Git quotes is the address, whose words say nothing about the failure.
  const said = stderr.replace(/(?<= )'[^'\n]*'/g, '');
  const reason = REASONS.find(([pattern]) => pattern.test(said))?.[1];
  return new Unreachable(reason ?? 'Git could not read this repository; check the address with git ls-remote.');
}

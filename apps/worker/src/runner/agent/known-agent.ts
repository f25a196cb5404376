/** What the runner must know of a coding agent, to start it in a sandbox that shows it nothing but its own login. */
export interface KnownAgent {
  /** As `name` in the config. */
  name: string;
  title: string;
  /** Starts it as an ACP server on standard input and output. Its first word is what `init` looks for on the PATH. */
  command: string;
  /** Where another program has the same name: what only this one's `--help` says. */
  helpSays?: RegExp;
  /** From the home folder: the files with its credentials, which it may rewrite when it renews a token. */
  login: string[];
  /** From the home folder, read-only: an agent that could change these could plant a hook for the user's own next run. */
  settings: string[];
  /** Handed on from the runner's environment, where they are set. */
  variables: string[];
  env: Record<string, string>;
  /** Variables that get a new random value for each turn. */
  passwords?: string[];
  /** How its last message starts when it ends a turn as usual although the provider has refused it. */
  saidError?: RegExp;
  /** The line in its log with which it starts to wait for the provider. The first group is the reason. */
  loggedRetry?: RegExp;
  /** How to get it, for messages. */
  install: string;
  /** How to log in, for messages. A command here starts with the agent's own program, not with its adapter. */
  logIn: string;
}

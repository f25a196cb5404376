import { refuse } from '@holdpoint/domain';
import { newToken, sha256 } from '../auth/tokens.ts';

/** A machine on the server's own computer, which waits for a board and for a person's approval. */
export interface MachineOffer {
  kind: 'machine';
  /** Makes the first account. Null where there was one already. */
  setupToken: string | null;
  repository: { name: string; url: string };
  branch: string;
  /** What the person is asked to agree to. */
  machine: {
    name: string;
    agent: string;
    setup: string[];
    verify: string[];
    promoteTo: string | null;
    isSandboxed: boolean;
    configFile: string;
    /** What may keep it from working, such as an agent that is not logged in. */
    notes: string[];
  };
  /** Has the machine ask to join the board. */
  register(boardId: number): Promise<{ workerId: string; verificationCode: string }>;
}

/** The account of a throwaway instance, and the page to begin at. */
export interface GuestPass {
  kind: 'guest';
  email: string;
  password: string;
  next: string;
}

type Welcome = MachineOffer | GuestPass;

/**
 * The links that `holdpoint up` and `holdpoint demo` print. Holding one shows that a person sits at that terminal.
 * They are kept in memory, since what they lead to ends with this process.
 */
export class WelcomeLinks {
  readonly #byTokenSha256 = new Map<string, Welcome>();

  /** Gives the link's token. */
  add(welcome: Welcome): string {
    const { token, tokenSha256 } = newToken();
    this.#byTokenSha256.set(tokenSha256, welcome);
    return token;
  }

  get<Kind extends Welcome['kind']>(kind: Kind, token: string) {
    const welcome = this.#byTokenSha256.get(sha256(token));
    if (welcome?.kind !== kind) refuse('not_found', 'This link has been used, is from an earlier run or is cut short.');
    return welcome as Extract<Welcome, { kind: Kind }>;
  }

  drop(token: string): void {
    this.#byTokenSha256.delete(sha256(token));
  }
}

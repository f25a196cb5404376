export const EXIT = { refused: 1, usage: 2, key: 3, unreachable: 4 } as const;

/** Ends a command with a sentence for the person and an exit code for the script. */
export class Failure extends Error {
  readonly reason: keyof typeof EXIT;

  constructor(reason: keyof typeof EXIT, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Ends a task with a result that is not success. Its message is Markdown for the thread. */
export class Ending extends Error {
  /** `failed`: the work was tried and is no good. `blocked`: a person must act before it is worth trying again. */
  readonly status: 'failed' | 'blocked';

  constructor(status: Ending['status'], message: string) {
    super(message);
    this.status = status;
  }
}

export const failed = (...paragraphs: string[]) => new Ending('failed', paragraphs.filter(Boolean).join('\n\n'));
export const blocked = (...paragraphs: string[]) => new Ending('blocked', paragraphs.filter(Boolean).join('\n\n'));

/** Stops the work on a task without a result: it may be offered again, and then goes on from where it was. */
export class Interruption extends Error {
  readonly why: 'claim_lost' | 'shutdown' | 'provider_limit';

  constructor(why: Interruption['why'], message: string = why) {
    super(message);
    this.why = why;
  }
}

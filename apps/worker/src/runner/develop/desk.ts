import { readFile } from 'node:fs/promises';
import { join, normalize } from 'node:path';
import * as Schema from 'effect/Schema';
import { replaceFile } from '../../durable-files.ts';
import { blocked } from '../endings.ts';
import { Checkout } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import { asBytes, type Snapshot, snapshot, untrackedIn, withoutEarlierEdits } from '../git/snapshot.ts';
import type { AgentJob } from '../job.ts';
import { removeFolder } from '../remove-folder.ts';
import { confineGit } from '../sandbox/start-confined.ts';
import { Bench } from '../steps/bench.ts';
import { describeSteps, passed } from '../steps/step-result.ts';
import type { Start } from './branch.ts';

/** What it takes to go on with a kept worktree. One that cannot be read is started afresh. */
const Note = Schema.Struct({
  format: Schema.Literal(1),
  tip: Schema.String,
  base: Schema.String,
  /** What setup made, which is no part of the change. */
  made_by_setup: Schema.Array(Schema.String),
  /** The tree without the developer's work: the base, with setup's edits. */
  untouched: Schema.String,
  spent: Schema.Struct({ ms: Schema.Number, usd: Schema.optional(Schema.Number) }),
});
const NoteFile = Schema.fromJsonString(Note);

/** The developer's worktree. It outlasts an interrupted task, so that paid work is not done twice. */
export class Desk {
  readonly checkout: Checkout;
  readonly #job: AgentJob;
  readonly #repository: Repository;
  readonly #bench: Bench;
  #note: typeof Note.Type;
  readonly isResumed: boolean;

  private constructor(
    job: AgentJob,
    repository: Repository,
    checkout: Checkout,
    start: Start,
    kept?: typeof Note.Type,
  ) {
    this.checkout = checkout;
    this.#job = job;
    this.#repository = repository;
    this.#bench = new Bench(job, checkout);
    this.#note = kept ?? { format: 1, ...start, made_by_setup: [], untouched: '', spent: { ms: 0 } };
    this.isResumed = kept !== undefined;
  }

  static async open(job: AgentJob, repository: Repository, folder: string, start: Start): Promise<Desk> {
    const found = await readFile(join(folder, 'note.json'), 'utf8')
      .then(Schema.decodeUnknownSync(NoteFile))
      .catch(() => undefined);
    const kept = found && (await repository.has(found.base)) ? found : undefined;
    if (kept) job.budget.resume(kept.spent);
    else await removeFolder(folder);
    const checkout = await Checkout.open(repository.clone, folder, 'work');
    if (!kept) await checkout.moveTo(start.base, start.base, job.budget.signal);
    return new Desk(job, repository, checkout, start, kept);
  }

  /** Where the branch stood when the work was based on it. */
  get tip(): string {
    return this.#note.tip;
  }

  get base(): string {
    return this.#note.base;
  }

  async setUp(): Promise<void> {
    // Only what setup starts outlives its turn.
    if (this.#job.config.setup.length > 0) this.checkout.confinedGit = confineGit(this.#job, this.checkout);
    const results = await this.#bench.setUp();
    // In a kept worktree, the developer may have broken it, and can mend it.
    if (this.isResumed) return;
    if (!results.every(passed)) {
      const advice = 'Run `mai_node doctor` on the machine, then approve the plan again.';
      throw blocked('Setup fails before anything has been changed.', describeSteps(results.slice(-1)), advice);
    }
    if (results.length > 0) this.#note = { ...this.#note, made_by_setup: await untrackedIn(this.checkout) };
    const untouched = results.length > 0 ? (await this.#asItIs()).tree : await this.#repository.treeOf(this.base);
    await this.#save({ untouched });
  }

  /** The developer's work. Setup may have rewritten a tracked file for the tests, and that must not go live. */
  async snapshot(): Promise<Snapshot> {
    const { tree, nested } = await this.#asItIs();
    return { tree: await withoutEarlierEdits(this.checkout, tree, this.#note.untouched), nested };
  }

  #asItIs(): Promise<Snapshot> {
    const copied = Object.keys(this.#job.config.checkout.copy).map((path) =>
      asBytes(normalize(path).replace(/\/$/, '')),
    );
    return snapshot(this.checkout, [...this.#note.made_by_setup, ...copied], this.#job.budget.signal);
  }

  async isChange(tree: string): Promise<boolean> {
    return tree !== (await this.#repository.treeOf(this.base));
  }

  /** Moves the work onto a new base. Gives the files that then hold conflicts. */
  async rebase(work: string, { tip, base }: Start): Promise<string[]> {
    const { tree, conflicts } = await this.#repository.apply(this.base, work, base);
    await this.checkout.moveTo(base, tree);
    await this.#save({ tip, base, untouched: await this.#repository.treeOf(base) });
    return conflicts;
  }

  #save(changes: Partial<typeof Note.Type>): Promise<void> {
    this.#note = { ...this.#note, ...changes, spent: this.#job.budget.spent };
    return replaceFile(join(this.checkout.folder, 'note.json'), Schema.encodeSync(NoteFile)(this.#note), 0o600);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#bench[Symbol.asyncDispose]();
    if (this.#note.untouched) await this.#save({}).catch(() => {});
  }
}

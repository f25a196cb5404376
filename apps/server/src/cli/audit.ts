import { spellHead } from '@holdpoint/api';
import { type Head, OperatorError, type Verdict } from '@holdpoint/store';
import { type Flags, readRetention } from '../config/config.ts';
import { visitDatabase } from '../storage/visit-database.ts';

/** Apart from 1, which says that the log could not be checked. */
const BROKEN = 2;

export async function verifyAudit(flags: Flags & { head?: string[] }): Promise<void> {
  const trusted = { heads: (flags.head ?? []).map(readHead), keptDays: readRetention(process.env).events };
  await using database = await visitDatabase(flags, { refuseOlder: true });
  const verdict = await database.store.audit.verify(trusted);
  if (verdict.breaks.length > 0) {
    console.log(['The audit log is BROKEN.', ...verdict.breaks].join('\n'));
    process.exitCode = BROKEN;
    return;
  }
  if (verdict.head.number === 0) throw nothingSealed(verdict.unsealed.events);
  console.log(describe(verdict, trusted.heads.length).join('\n'));
}

/** Prints the head and nothing else, for a script that keeps it. */
export async function sealAudit(flags: Flags): Promise<void> {
  await using database = await visitDatabase(flags, { refuseOlder: true });
  let step = await database.store.audit.seal();
  while (step.isFull) step = await database.store.audit.seal();
  if (step.heldUpBy.length > 0) {
    throw new OperatorError(
      `A transaction that writes to the audit log stays open (PostgreSQL process ${step.heldUpBy.join(', ')}): end it, and try again.`,
    );
  }
  if (step.head.number === 0) throw nothingSealed(0);
  console.log(spellHead(step.head));
}

function readHead(text: string): Head {
  const [, number, hash] = /^([1-9]\d{0,14}):([0-9a-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  if (hash) return { number: Number(number), hash };
  throw new OperatorError('Give --head as it was printed: a number, a colon and 64 hex digits.');
}

function nothingSealed(unsealed: number): OperatorError {
  return new OperatorError(
    unsealed > 0
      ? 'Nothing is sealed, so nothing can be checked. After an upgrade, run `holdpoint audit seal`; otherwise the seals were removed.'
      : 'This database has no audit log: check --data and DATABASE_URL.',
  );
}

function describe({ head, sealed, pruned, erasedAddresses, unsealed }: Verdict, headCount: number): string[] {
  const count = (events: number) => `${events.toLocaleString('en')} ${events === 1 ? 'event' : 'events'}`;
  const facts = [
    ['Sealed', `${count(sealed.events)}; the first seal is from ${sealed.since?.toISOString()}`],
    pruned.upTo && ['Pruned', `${count(pruned.events)}, up to ${pruned.upTo.toISOString()}`],
    erasedAddresses > 0 && ['Erased', `the mail address in ${count(erasedAddresses)}, with deleted accounts`],
    unsealed.since && ['Not sealed', `${count(unsealed.events)}, since ${unsealed.since.toISOString()}`],
    ['Head', spellHead(head)],
  ];
  return [
    headCount > 0
      ? 'The audit log is intact, and continues from what you kept.'
      : 'The audit log agrees with its seals.',
    ...facts.flatMap((fact) => (fact ? `  ${`${fact[0]}:`.padEnd(12)}${fact[1]}` : [])),
    ...(headCount > 0
      ? []
      : ['Seals can be recomputed. Keep the head outside the database, and pass it as --head next time.']),
  ];
}

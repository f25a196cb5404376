import type { DatabaseFacts } from '@holdpoint/store';
import { duration, size } from './amounts.ts';
import { type Finding, findings } from './finding.ts';

const LONG_TRANSACTION_SECONDS = 300;
/** Leases use the database's clock. Sessions and an authenticator's codes use the server's, and a code lasts 30 s. */
const SKEW_SECONDS = { warning: 2, problem: 30 };

const WITHOUT = {
  fsync: 'a power cut can corrupt the database',
  full_page_writes: 'a power cut can corrupt the database',
  synchronous_commit: 'a crash loses approvals and claims that were acknowledged, so a deploy may run twice',
  autovacuum: 'dead rows pile up and the queue slows down',
};

export function checkDatabase(facts: DatabaseFacts): Finding[] {
  const { version, bytes, isPooled } = facts;
  return [
    findings('database').ok(
      `PostgreSQL ${version} answers${isPooled ? ' through a pooler' : ''}, and holds ${size(bytes)}.`,
    ),
    ...checkDurability(facts),
    checkSchema(facts),
    checkConnections(facts),
    checkTransactions(facts),
    checkClock(facts),
  ];
}

function checkDurability({ settingsOff }: DatabaseFacts): Finding[] {
  const { ok, warning, problem } = findings('durability');
  if (settingsOff.length === 0) return [ok('fsync, synchronous_commit, full_page_writes and autovacuum are on.')];
  return settingsOff.map((name) =>
    (name === 'autovacuum' ? warning : problem)(
      `${name} is off: ${WITHOUT[name]}.`,
      `Set ${name} = on wherever it was turned off: in postgresql.conf, on the database or role, or in DATABASE_URL.`,
    ),
  );
}

function checkSchema({ schema, knownSchema }: DatabaseFacts): Finding {
  const { ok, warning, problem } = findings('schema');
  if (schema === knownSchema) return ok(`Schema ${schema} is this version's.`);
  if (schema === 0)
    return warning(
      "The database has none of Holdpoint's tables.",
      'If it is the right one, `holdpoint start` makes them.',
    );
  const found = `The database has schema ${schema}, and this version has ${knownSchema}.`;
  return schema < knownSchema
    ? warning(found, 'Take a backup. The next `holdpoint start` then migrates it.')
    : problem(found, 'Upgrade Holdpoint on this machine.');
}

function checkConnections({ connections, maxConnections }: DatabaseFacts): Finding {
  const { ok, warning } = findings('connections');
  const found = `${connections} of PostgreSQL's ${maxConnections} are in use.`;
  return connections < 0.8 * maxConnections
    ? ok(found)
    : warning(found, 'Raise max_connections, or put PgBouncer in front of the database.');
}

function checkTransactions({ oldestTransaction }: DatabaseFacts): Finding {
  const { ok, warning } = findings('transactions');
  if (!oldestTransaction || oldestTransaction.seconds < LONG_TRANSACTION_SECONDS)
    return ok(`None has been open for ${duration(LONG_TRANSACTION_SECONDS)}.`);
  const { pid, application, seconds } = oldestTransaction;
  return warning(
    `One of ${application || 'an unnamed program'} has been open for ${duration(seconds)}. Until it ends, dead rows slow the queue.`,
    `Unless it is a backup, end it: select pg_terminate_backend(${pid});`,
  );
}

function checkClock({ clockAheadMs }: DatabaseFacts): Finding {
  const { ok, warning, problem } = findings('clock');
  const seconds = Math.abs(clockAheadMs) / 1000;
  if (seconds < SKEW_SECONDS.warning) return ok("This machine's agrees with the database's.");
  return (seconds < SKEW_SECONDS.problem ? warning : problem)(
    `This machine's is ${duration(seconds)} ${clockAheadMs > 0 ? 'ahead of' : 'behind'} the database's.`,
    'Keep both in time, as with `timedatectl set-ntp true`, or two-factor codes and signed webhooks get refused.',
  );
}

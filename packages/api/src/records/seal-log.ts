import type { Head } from '@holdpoint/store';
import type { Services } from '../context.ts';
import { restAfter } from '../rest.ts';

const LOG_HEAD_EVERY_MS = 10 * 60_000;

/** As the operator sees it, keeps it and hands it back. */
export function spellHead({ number, hash }: Head): string {
  return `${number}:${hash}`;
}

/** A round of sealing. The log of a server is a place outside the database, so the head is written there now and then. */
export function sealer({ store, log, closing }: Pick<Services, 'store' | 'log' | 'closing'>): () => Promise<void> {
  let logged = { number: 0, at: -Infinity };
  let wasHeldUp = false;
  return async () => {
    for (let isFull = true; isFull && !closing.aborted; ) {
      const start = performance.now();
      const { head, heldUpBy, ...step } = await store.audit.seal();
      if (heldUpBy.length > 0 && !wasHeldUp)
        log.warn({ pids: heldUpBy }, 'Sealing the audit log waits for transactions that write to it and stay open.');
      [isFull, wasHeldUp] = [step.isFull, heldUpBy.length > 0];

      // A backlog, as after an upgrade, gets at most half of the time.
      if (isFull) await restAfter(start, 1, closing);
      else if (head.number !== logged.number && start - logged.at >= LOG_HEAD_EVERY_MS) {
        log.info({ auditHead: spellHead(head) }, 'The audit log is sealed up to this head.');
        logged = { number: head.number, at: start };
      }
    }
  };
}

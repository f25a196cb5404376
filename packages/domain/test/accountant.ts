import assert from 'node:assert/strict';

/** The model of the monthly cap. Like the witness, it hears only what callers sent and were answered. It counts in cents. */
export class Accountant {
  cap = Infinity;
  spent = new Map();
  counted = new Set();
  handedOut = new Set();
  /** The kinds of task that were handed out with the cap reached, and `released` once a new month has ended such a time. */
  seen = new Set();

  /** `queuedBefore`: the kinds of task that a board that is not paused had queued. */
  hear({ rule, input }, { result }, now, queuedBefore) {
    const month = now.getUTCFullYear() * 12 + now.getUTCMonth();
    if (rule === 'setMonthlyCap') {
      assert.deepEqual([input.by.name, input.by.via], ['olga', 'session'], 'only an owner in a session sets the cap');
      this.cap = input.capUsd === null ? Infinity : Math.round(input.capUsd * 100);
    }
    if (rule === 'postReport' && result.outcome === 'posted' && !this.counted.has(result.postId)) {
      this.counted.add(result.postId);
      this.spent.set(month, (this.spent.get(month) ?? 0) + Math.round((input.usage?.costUsd ?? 0) * 100));
    }
    if (rule !== 'claimTasks') return;

    const isReached = (this.spent.get(month) ?? 0) >= this.cap;
    if (!isReached && input.kinds.includes('reply') && queuedBefore.includes('reply'))
      assert.notEqual(result.length, 0, 'under the cap, nothing is held back');
    for (const { kind, claim } of result.filter((task) => !this.handedOut.has(task.claim.token))) {
      this.handedOut.add(claim.token);
      if (isReached) this.seen.add(kind);
      else if (this.spent.get(month - 1) >= this.cap) this.seen.add('released');
    }
  }
}

import assert from 'node:assert/strict';
import { ROLES_AT_START } from './world.ts';

/**
 * The model: an onlooker who hears only what callers sent and were answered, and knows nothing of the rules' own state.
 * It keeps track of what people have approved, and objects to any develop or deploy task that this does not cover.
 */
export class Witness {
  roles = { ...ROLES_AT_START };
  /** By topic: the plan, and the commit, that a person would be looking at. */
  plans = new Map();
  commits = new Map();
  /** Commits, in the order in which they were developed. */
  order = [];
  releaseCommits = new Map();
  live = null;
  /** By task: the approval that it came from. */
  approvals = new Map();
  running = null;
  handedOut = new Set();
  answered = new Set();
  needsSecondPerson = false;
  /** Who opened each topic, and who opened the one that developed each commit. */
  authors = new Map();
  commitAuthors = new Map();
  /** How many commits of `order` have been live at some time. */
  everLive = 0;

  hear({ rule, input }, { result, changes }, now) {
    for (const release of changes.releases) this.releaseCommits.set(release.id, release.commitSha);
    const made = changes.tasks.filter((task) => task.kind !== 'reply' && !this.approvals.has(task.id));
    if (rule === 'approvePlan' || rule === 'approveDeploy') this.approved(rule, input, made, now);
    else assert.deepEqual(made, [], `${rule} made a task that needs an approval`);

    if (rule === 'claimTasks') for (const task of result) this.claimed(task, now);
    if (rule === 'postReport') this.reported(input, result);
    if (rule === 'prepareRollback') this.commits.set(result, this.releaseCommits.get(input.releaseId));
    if (rule === 'setRole') this.roles[input.personId] = input.role;
    if (rule === 'withdrawPerson') this.withdrawn(input.personId);
    if (rule === 'setSecondPerson') this.ruled(input);
    if (rule === 'openTopic' || rule === 'prepareRollback') this.authors.set(changes.topics[0].id, input.by.id);
    if (rule === 'freeDeploySlot') this.running = null;
  }

  /** Development that has begun goes on, and is offered again if its machine drops it. */
  withdrawn(personId) {
    this.roles[personId] = null;
    for (const approval of this.approvals.values())
      if (approval.by.id === personId && !approval.hasBegun) approval.isWithdrawn = true;
  }

  ruled({ by, isNeeded }) {
    assert.ok(by.via === 'session' && this.roles[by.id] === 'owner', 'only an owner in a session sets the rule');
    this.needsSecondPerson = isNeeded;
  }

  assertSecondPerson({ by, topicId, commitSha }) {
    assert.notEqual(this.authors.get(topicId), by.id, "the approver is not the topic's author");
    for (const commit of this.order.slice(this.everLive, this.order.indexOf(commitSha)))
      assert.notEqual(this.commitAuthors.get(commit), by.id, "nothing of the approver's goes live for the first time");
  }

  mayApprove(person) {
    return person.via === 'session' && ['approver', 'owner'].includes(this.roles[person.id]);
  }

  approved(rule, input, made, now) {
    assert.ok(this.mayApprove(input.by), 'only an approver in a session approves');
    const expected = [{ kind: rule === 'approvePlan' ? 'develop' : 'deploy', topicId: input.topicId }];
    assert.deepEqual(
      made.map(({ kind, topicId }) => ({ kind, topicId })),
      expected,
      'one approval makes one task',
    );
    this.approvals.set(made[0].id, { ...input, at: now });
    this.assertCurrent(made[0]);
  }

  assertCurrent({ id, kind, topicId, approval }) {
    const given = this.approvals.get(id);
    if (kind === 'develop') {
      assert.equal(given.planPostId, this.plans.get(topicId), 'the approved plan is the newest one');
      assert.equal(approval.planPostId, given.planPostId);
    } else {
      assert.equal(given.commitSha, this.commits.get(topicId), "the approved commit is the topic's own");
      assert.equal(approval.commitSha, given.commitSha);
    }
  }

  claimed(task, now) {
    if (task.kind === 'reply' || this.handedOut.has(task.claim.token)) return;
    this.handedOut.add(task.claim.token);
    this.assertCurrent(task);
    const approval = this.approvals.get(task.id);
    assert.ok(!approval.isWithdrawn, "a removed person's approval starts nothing");
    approval.hasBegun = true;
    if (task.kind !== 'deploy') return;

    if (this.needsSecondPerson) this.assertSecondPerson(approval);
    assert.ok(!approval.isUsed, 'one approval starts one deploy');
    assert.equal(this.running, null, 'one deploy runs at a time');
    assert.ok(this.mayApprove(approval.by), 'the approver still has the role');
    assert.ok(now - approval.at < 24 * 3600_000, 'the approval is under a day old');
    const shown = approval.affects.map((releaseId) => this.releaseCommits.get(releaseId));
    for (const commit of this.movedBy(approval.commitSha))
      assert.ok(shown.includes(commit), 'all that it ships or reverts was shown');
    approval.isUsed = true;
    this.running = task.id;
  }

  /** The other commits that are in exactly one of what is live now and what would be. */
  movedBy(commitSha) {
    const within = (tip) => this.order.slice(0, this.order.indexOf(tip) + 1);
    const [before, after] = [within(this.live?.commitSha), within(commitSha)];
    return this.order.filter((commit) => commit !== commitSha && before.includes(commit) !== after.includes(commit));
  }

  reported({ taskId, topicId, kind, done, resultStatus, commitSha, tip }, { outcome, postId }) {
    if (!done || this.answered.has(postId)) return;
    if (outcome === 'posted') this.answered.add(postId);
    const approval = this.approvals.get(taskId);
    if (kind === 'plan') {
      this.plans.set(topicId, postId);
      this.commits.delete(topicId);
    } else if (approval?.planPostId && resultStatus === 'success') {
      assert.equal(commitSha, tip.sha, 'the commit was pushed');
      this.commits.set(topicId, commitSha);
      this.order.push(commitSha);
      this.commitAuthors.set(commitSha, this.authors.get(topicId));
    } else if (approval?.commitSha) {
      if (this.running === taskId) this.running = null;
      if (resultStatus === 'success' && taskId > (this.live?.taskId ?? 0))
        this.live = { taskId, commitSha: approval.commitSha };
      this.everLive = Math.max(this.everLive, this.order.indexOf(this.live?.commitSha) + 1);
    }
  }
}

import fc from 'fast-check';
import * as rules from '../src/index.ts';
import { approver, member, outsider, owner, ownersKey, REPO, reportOn, shaOf, viewer } from './world.ts';

const WEIGHTS = {
  open: 3,
  post: 4,
  claim: 16,
  finish: 18,
  report: 5,
  approvePlan: 9,
  approveDeploy: 10,
  stop: 2,
  close: 1,
  reopen: 2,
  renew: 1,
  release: 1,
  expire: 4,
  wait: 1,
  freeSlot: 2,
  rollBack: 2,
  setRole: 1,
  pause: 1,
  cap: 1,
  secondPerson: 2,
};

const step = fc.record({
  name: fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
  dice: fc.array(fc.nat(9999), { minLength: 6, maxLength: 6 }),
});

/** Long runs of steps that mostly make sense, so that they get far, and are wrong in one way or another often enough. */
export const randomSteps = (maxLength) => fc.noBias(fc.array(step, { maxLength, size: 'max' }));

/** What a step means in this world: a command with the input that it was made from, seconds to wait, or nothing. */
export function interpret({ name, dice }, world) {
  let rolls = 0;
  const pick = (choices) => choices[dice[rolls++ % dice.length] % choices.length];
  const mostly = (usual, unusual) => (pick([1, 1, 1, 1, 1, 0]) ? usual : pick(unusual));
  /** Prefers the fitting ones. */
  const among = (all, fits) => pick(all.some(fits) ? mostly(all.filter(fits), [all]) : all);
  const someone = () => mostly(pick([owner, approver]), [member, viewer, outsider, ownersKey]);
  const onTopic = (fits = () => true) => ({ by: someone(), topicId: among(world.topics, fits)?.id ?? 0 });
  const claimed = () =>
    among(
      world.tasks.filter((task) => task.claim),
      (task) => task.status === 'claimed' || task.outcomeUnknown,
    );
  const holding = ({ id, claim }) => ({ workerId: claim.workerId, taskId: id, claimToken: claim.token });
  const send = (rule, input) => input && { rule, input, command: rules[rule](input) };

  switch (name) {
    case 'open':
      return send('openTopic', { by: someone(), title: 'A change', content: 'Please.' });
    case 'post':
      return send('postMessage', { ...onTopic(), content: 'One more thing.', quiet: mostly(false, [true]) });
    case 'claim': {
      const kinds = mostly(rules.TASK_KINDS, [['reply'], ['develop'], ['deploy']]);
      const clientClaimId = mostly(undefined, ['again']);
      return send('claimTasks', {
        workerId: pick(world.workers).id,
        kinds,
        max: pick([1, 1, 3]),
        leaseSeconds: 600,
        clientClaimId,
      });
    }
    case 'finish':
    case 'report': {
      const task = claimed();
      if (!task) return undefined;
      const commitSha = shaOf(task.id);
      const fitting = { reply: mostly('plan', ['message']), develop: 'build_result', deploy: 'deploy_result' }[
        task.kind
      ];
      const fields =
        name === 'finish'
          ? { kind: fitting, resultStatus: mostly('success', ['failed', 'blocked']) }
          : {
              kind: pick(rules.POST_KINDS),
              resultStatus: pick([null, ...rules.RESULT_STATUSES]),
              done: pick([true, false]),
            };
      const tip = { ...REPO, outcome: 'found', sha: mostly(commitSha, [commitSha, shaOf(0)]) };
      return send('postReport', {
        ...reportOn(task, { ...fields, commitSha, usage: pick([null, { outputTokens: 9 }, { costUsd: 0.1 }]) }),
        tip,
        developedSha: world.state.board.developedSha,
      });
    }
    case 'approvePlan': {
      const input = onTopic((topic) => topic.status === 'discussing' && topic.planPostId);
      const plans = world.posts.filter((post) => post.kind === 'plan').map((post) => post.id);
      return send('approvePlan', {
        ...input,
        planPostId: mostly(world.state.topics.get(input.topicId)?.planPostId ?? 0, [0, ...plans]),
      });
    }
    case 'approveDeploy': {
      const input = onTopic((topic) => ['dev_done', 'deploy_failed'].includes(topic.status));
      const release = world.state.releases.get(world.state.topics.get(input.topicId)?.releaseId);
      if (!release) return send('approveDeploy', { ...input, commitSha: shaOf(0), affects: [] });
      const commitSha = mostly(release, world.releases).commitSha;
      return send('approveDeploy', {
        ...input,
        commitSha,
        affects: mostly(affectsAsShown(world, release), [[], [release.id]]),
      });
    }
    case 'stop':
      return send(
        'stopTopic',
        onTopic((topic) => /ing$|approved$/.test(topic.status) && topic.status !== 'discussing'),
      );
    case 'close':
      return send('closeTopic', onTopic());
    case 'reopen':
      return send(
        'reopenTopic',
        onTopic((topic) => topic.status === 'closed'),
      );
    case 'renew':
    case 'release': {
      const task = claimed();
      return task && send(name === 'renew' ? 'renewLease' : 'releaseTask', holding(task));
    }
    case 'expire':
      return send(
        'expireTask',
        among(world.tasks, (task) => task.status === 'claimed' || (task.kind === 'deploy' && task.status === 'queued'))
          ?.id,
      );
    case 'wait':
      return { seconds: mostly(700, [25 * 3600, 32 * 24 * 3600]) };
    case 'freeSlot':
      return send('freeDeploySlot', { by: someone() });
    case 'rollBack':
      return send('prepareRollback', {
        by: someone(),
        releaseId: among(world.releases, (release) => release.wasLive)?.id ?? 0,
      });
    case 'secondPerson':
      return send('setSecondPerson', { by: someone(), isNeeded: pick([true, false]) });
    case 'setRole':
      if (mostly(false, [true]))
        return send('withdrawPerson', { by: outsider, personId: approver.id, heirId: owner.id });
      return send('setRole', {
        by: someone(),
        personId: approver.id,
        role: pick(['approver', 'approver', 'member', null]),
        admit: true,
      });
    case 'cap':
      return send('setMonthlyCap', { by: someone(), capUsd: pick([null, null, 0.3, 1, 50]) });
    case 'pause':
      return send('setBoardStatus', { by: someone(), status: mostly('active', ['paused']) });
  }
}

function affectsAsShown({ state, tasks, releases }, target) {
  const baseId = rules.baseReleaseId(state.board, tasks);
  const { after, upTo } = rules.spanBetween(state.releases.get(baseId) ?? null, target);
  return releases
    .filter(({ repeatsId, position }) => !repeatsId && position > after && position <= upTo)
    .map(({ id }) => id);
}

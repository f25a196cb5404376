import type { Outputs } from '@holdpoint/client';
import { type Role, roles } from '../boards/roles.ts';
import { dollars } from '../costs/dollars.ts';
import { t } from '../i18n/t.ts';
import { nameOfKind } from '../settings/task-kinds.tsx';
import { shortSha } from '../ui/commit.tsx';

export type BoardEvent = Outputs['board']['listEvents']['items'][number];

/** `name` is that of the person or machine that the event is about. */
type Sentence = (detail: BoardEvent['detail'], name: string) => string;

const text = (value: unknown) => String(value ?? '');
const commitOf = (value: unknown) => shortSha(text(value));
const kindsOf = (value: unknown) => (value as Parameters<typeof nameOfKind>[0][]).map(nameOfKind).join(', ');

const sentences: Record<string, Sentence> = {
  'board.created': ({ name }) => t('Created the board “{name}”', { name: text(name) }),
  'board.renamed': ({ name }) => t('Renamed the board to “{name}”', { name: text(name) }),
  'board.paused': () => t('Paused the board'),
  'board.resumed': () => t('Resumed the board'),
  'board.repository_set': ({ repoUrl, defaultBranch }) =>
    t('Set the repository to {url}, branch {branch}', { url: text(repoUrl), branch: text(defaultBranch) }),
  'board.token_removed': () => t("Removed the repository's token"),
  'board.tip_read': ({ outcome, headSha }) =>
    outcome === 'found'
      ? t('Found the branch at {commit}', { commit: commitOf(headSha) })
      : t('Could not read the branch'),
  'board.role_set': ({ role }, name) =>
    role === null
      ? t('Removed {name} from the board', { name })
      : t('Gave {name} the role {role}', { name, role: roles[role as Role].label }),
  'board.second_person_set': ({ isNeeded }) =>
    isNeeded ? t('Made deploys need a second person') : t('Let authors approve their own deploys'),
  'board.cap_set': ({ capUsd }) =>
    capUsd === null
      ? t('Removed the monthly cap')
      : t('Set the monthly cap to {cap}', { cap: dollars(Number(capUsd)) }),
  'board.cap_reached': ({ capUsd }) => t('The monthly cap of {cap} was reached', { cap: dollars(Number(capUsd)) }),

  'webhook.added': ({ name }) => t('Added the webhook “{name}”', { name: text(name) }),
  'webhook.removed': ({ name }) => t('Removed the webhook “{name}”', { name: text(name) }),
  'webhook.tested': ({ name }) => t('Sent a test to the webhook “{name}”', { name: text(name) }),
  'webhook.turned_off': ({ name }) => t('The webhook “{name}” was turned off', { name: text(name) }),
  'webhook.turned_on': ({ name }) => t('The webhook “{name}” was turned on again', { name: text(name) }),

  'worker.registered': () => t('Asked to join the board'),
  'worker.approved': ({ kinds }, name) =>
    t('Approved the machine {name} for: {kinds}', { name, kinds: kindsOf(kinds) }),
  'worker.kinds_set': ({ kinds }, name) => t('Changed what {name} takes to: {kinds}', { name, kinds: kindsOf(kinds) }),
  'worker.revoked': (_, name) => t('Revoked the machine {name}', { name }),
  'worker.expired': (_, name) => t('The request of {name} to join expired', { name }),
  'worker.status_reported': ({ version, updateState }) =>
    t('Reported its status: {status}', { status: [version, updateState].filter(Boolean).join(', ') }),

  'task.claimed': ({ kind }) =>
    t('{kind, select, reply {Started a reply} develop {Started developing} other {Started deploying}}', {
      kind: text(kind),
    }),
  'task.posted': () => t('Posted while working'),
  'task.finished': ({ kind, resultStatus }) =>
    kind === 'plan'
      ? t('Proposed a plan')
      : t(
          '{result, select, success {Finished with success} failed {Finished with a failure} blocked {Finished, blocked} other {Replied}}',
          { result: text(resultStatus) },
        ),
  'task.released': () => t('Handed its task back'),

  'topic.opened': () => t('Opened the topic'),
  'topic.posted': () => t('Posted'),
  'topic.plan_approved': () => t('Approved the plan'),
  'topic.deploy_approved': ({ commitSha }) => t('Approved deploying {commit}', { commit: commitOf(commitSha) }),
  'topic.rollback_prepared': ({ commitSha }) => t('Prepared a rollback to {commit}', { commit: commitOf(commitSha) }),
  'topic.stopped': () => t('Stopped the work'),
  'topic.closed': () => t('Closed the topic'),
  'topic.reopened': () => t('Reopened the topic'),
  'topic.expired': (_, name) => t('The lease of {name} expired', { name }),
  'topic.released': () => t('Gave up the deploy'),
  'topic.lapsed': () => t('An approval lapsed'),
  'topic.superseded': () => t('Superseded approved work with a new plan'),
  'topic.shipped': () => t('The topic went live with another deploy'),
  'topic.reverted': () => t('The topic was reverted by another deploy'),
  'topic.late_result': ({ resultStatus }) =>
    resultStatus === 'success'
      ? t('Reported late that its deploy succeeded')
      : t('Reported late that its deploy failed'),
  'topic.slot_freed': () => t('Freed the deploy slot'),

  'retention.posts_pruned': ({ count }) =>
    t('Deleted {count, plural, one {# post} other {# posts}} for age', { count: Number(count) }),
};

/** An event that this page has no words for is shown as it is stored. */
export function inWords({ action, detail, subjectName }: BoardEvent): string {
  return sentences[action]?.(detail, subjectName ?? '') ?? `${action} ${JSON.stringify(detail)}`;
}

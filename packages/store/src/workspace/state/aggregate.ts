import {
  applyWorkspaceChanges,
  decideInWorkspace,
  mergeWorkspaceChanges,
  noticesOfRequests,
  type WorkspaceChanges,
  type WorkspaceCommand,
  type WorkspaceState,
} from '@holdpoint/domain';
import type { Aggregate } from '../../change/aggregate.ts';
import type { Query, Sql } from '../../connection.ts';
import type { Hint } from '../../feed/hint.ts';
import { DELIVERIES_HINT, writeNotices } from '../../notification/write-notices.ts';
import { insertRows, putRows } from '../../rows.ts';
import { assembleState } from './assemble-state.ts';
import { selectRows, type WorkspaceRows } from './select-rows.ts';

export const WORKSPACE: Aggregate<WorkspaceCommand<unknown>, WorkspaceState, WorkspaceChanges, WorkspaceRows> = {
  name: 'workspace',
  select: selectRows,
  assemble: assembleState,
  newIds: () => [],
  decide: decideInWorkspace,
  apply: applyWorkspaceChanges,
  merge: mergeWorkspaceChanges,
  write: (sql, changed) => writeChanges(sql, mergeWorkspaceChanges(changed.map(({ changes }) => changes))),
  hints(ownerId, { events, builds, requests }) {
    const hints: Hint[] = events.length > 0 ? [{ channel: `workspace:${ownerId}`, topicIds: null }] : [];
    if (builds.some((build) => build.status === 'queued')) hints.push({ channel: 'builds', topicIds: null });
    if (noticesOfRequests(requests).length > 0) hints.push(DELIVERIES_HINT);
    return hints;
  },
  goesAlone: () => false,
};

function writeChanges(sql: Sql, changes: WorkspaceChanges): Query[] {
  return [
    ...putRows(sql, 'agent', changes.agents),
    ...putRows(sql, 'pairing', changes.pairings),
    ...insertRows(sql, 'quota_use', changes.uses),
    ...putRows(sql, 'project', changes.projects),
    ...putRows(sql, 'request', changes.requests),
    ...writeNotices(sql, noticesOfRequests(changes.requests)),
    ...insertRows(sql, 'revision', changes.revisions),
    ...putRows(sql, 'build', changes.builds),
    ...changes.files.map((file) => sql`insert into build_file ${sql(file)}`),
    ...changes.builds.filter(({ report }) => report).map(({ id }) => sql`delete from live_log where build_id = ${id}`),
  ];
}

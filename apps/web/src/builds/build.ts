import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Build = Outputs['build']['get'];

/** Live updates tell when a build starts and ends. In between only its log grows, which is read once a second. */
export const buildQuery = (buildId: number) =>
  trpc.build.get.queryOptions(
    { buildId },
    { refetchInterval: ({ state }) => state.data?.status === 'running' && 1000 },
  );

export const fileAddress = (buildId: number, name: string) =>
  `/downloads/builds/${buildId}/${encodeURIComponent(name)}`;

export const buildsQuery = (projectId: number) =>
  trpc.build.list.infiniteQueryOptions({ projectId, limit: 10 }, byCursor);

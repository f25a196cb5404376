import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Build = Outputs['build']['get'];

export const buildQuery = (buildId: number) => trpc.build.get.queryOptions({ buildId });

export const buildsQuery = (projectId: number) =>
  trpc.build.list.infiniteQueryOptions({ projectId, limit: 10 }, byCursor);

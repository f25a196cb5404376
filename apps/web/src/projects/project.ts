import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Project = Outputs['project']['get'];

export const projectQuery = (projectId: number) => trpc.project.get.queryOptions({ projectId });

export const projectsQuery = trpc.project.list.infiniteQueryOptions({}, byCursor);

export const revisionsQuery = (projectId: number) =>
  trpc.project.listRevisions.infiniteQueryOptions({ projectId, limit: 20 }, byCursor);

export const revisionQuery = (projectId: number, revision: number) =>
  trpc.project.getRevision.queryOptions({ projectId, revision });

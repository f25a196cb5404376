import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Project = Outputs['project']['get'];

export const projectQuery = (projectId: number) => trpc.project.get.queryOptions({ projectId });

export const projectsQuery = trpc.project.list.infiniteQueryOptions({}, byCursor);

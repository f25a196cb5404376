import type { Outputs } from '@holdpoint/client';
import { byCursor } from '../api/paging.ts';
import { trpc } from '../api/trpc.ts';

export type Agent = Outputs['agent']['list']['items'][number];
export type Scope = Agent['scopes'][number];

/** A token that the server has just made, and can never show again. */
export type Issued = { agentId: number; token: string };

export const agentsQuery = trpc.agent.list.queryOptions();

export const eventsQuery = trpc.agent.listEvents.infiniteQueryOptions({}, byCursor);

import type { Outputs } from '@holdpoint/client';
import { trpc } from '../api/trpc.ts';

export type Profile = Outputs['profile']['get'];

export const profileQuery = (username: string) => trpc.profile.get.queryOptions({ username });

import { preferencesOf } from '@holdpoint/domain';
import { sessionProcedure } from '../procedures.ts';

export const getPreferences = sessionProcedure.query(async ({ ctx }) =>
  preferencesOf(await ctx.store.preferences.find(ctx.person.id)),
);

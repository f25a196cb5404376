import { sessionProcedure } from '../procedures.ts';

export const deleteAiToken = sessionProcedure.mutation(({ ctx }) => ctx.store.ai.deleteToken(ctx.person));

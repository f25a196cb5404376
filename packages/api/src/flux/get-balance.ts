import { sessionProcedure } from '../procedures.ts';

export const getBalance = sessionProcedure.query(({ ctx }) => ctx.store.flux.getBalance(ctx.person.id));

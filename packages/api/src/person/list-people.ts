import { adminProcedure } from '../procedures.ts';

export const listPeople = adminProcedure.query(async ({ ctx }) => {
  const people = await ctx.store.people.list();
  return { items: people.map(({ acceptedTerms: _, ...person }) => person) };
});

import { accountProcedure } from '../procedures.ts';

export const getAccount = accountProcedure.query(({ ctx }) => {
  const { acceptedTerms, ...account } = ctx.account;
  return { ...account, termsAccepted: acceptedTerms === ctx.settings.terms.version };
});

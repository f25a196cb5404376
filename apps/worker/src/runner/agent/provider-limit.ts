/** ACP has no error code for these, so each agent words them itself or hands on its provider's words. */
const LIMITS = [
  /\b(rate|usage|spend|spending)[ _-]?limit(?!er)/i,
  /\byou(['’]ve| have) (hit|reached) your [\w ]{0,30}limit/i,
  /\b(exceeded|exhausted) your [\w ]{0,20}quota|quota (exceeded|exhausted)|(insufficient_quota|quota_exceeded)\b/i,
  /\bresource[ _](has been )?exhausted|too many requests/i,
  /credit balance is too low|insufficient (credits|balance|funds)|credits[ _]exhausted|billing_error/i,
  /\bout of (your [\w ]{0,20}credits|credits|(extra )?usage)|\b(free|usage) (usage )?exceeded/i,
];

/** These go on failing after any pause. */
const LASTING = /request too large|disk quota/i;

/** Whether an agent's error says that its account may not use the model for now, so that waiting or paying helps. */
export const isProviderLimit = (text: string): boolean =>
  LIMITS.some((limit) => limit.test(text)) && !LASTING.test(text);

import { type Choices, createMailer } from '@holdpoint/api';
import { type Finding, findings } from './finding.ts';

const ADVICE: Record<string, string> = {
  EAUTH: 'Correct the user and password in HOLDPOINT_SMTP_URL, and percent-encode special characters.',
  ETLS: "Use smtps:// or the server's STARTTLS port in HOLDPOINT_SMTP_URL.",
};

/** Connects and signs in, and sends nothing. */
export async function checkMail(settings: Choices['mail']): Promise<Finding> {
  const { ok, problem } = findings('mail');
  if (!settings) return ok('It is off. Without HOLDPOINT_SMTP_URL, people are given their links by hand.');
  const { host } = new URL(settings.smtpUrl);
  try {
    await (await createMailer(settings)).verify();
    return ok(`${host} lets Holdpoint in.`);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return problem(
      `${host} does not let Holdpoint in (${message}).`,
      ADVICE[code] ?? 'Check the host, the port and smtp:// or smtps:// in HOLDPOINT_SMTP_URL.',
    );
  }
}

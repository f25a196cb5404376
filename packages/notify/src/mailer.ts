export interface MailSettings {
  /** `smtp://` or `smtps://`, with any user and password. */
  smtpUrl: string;
  from: string;
}

export interface Mailer {
  /** Resolves once the mail server has taken the message. Plain text only, so nothing in it can be markup. */
  send(mail: { to: string; subject: string; text: string; headers?: Record<string, string> }): Promise<void>;
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<void>;
}

const TIMEOUT_MS = '10000';

export async function createMailer({ smtpUrl, from }: MailSettings): Promise<Mailer> {
  // Most servers send no mail, and need not load this.
  const { createTransport } = await import('nodemailer');
  const url = new URL(smtpUrl);
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  // Mail holds links that work as passwords, so it crosses no network in the clear unless the address says so itself.
  const defaults = {
    requireTLS: String(!isLoopback),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  for (const [name, value] of Object.entries(defaults))
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);

  const transport = createTransport(url.href, { from });
  return {
    async send({ to, subject, text, headers }) {
      await transport.sendMail({ to: { name: '', address: to }, subject, text, headers });
    },
    async verify() {
      await transport.verify();
    },
  };
}

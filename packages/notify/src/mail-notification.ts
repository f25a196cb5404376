import type { Attempt } from '@holdpoint/domain';
import type { Mailer } from './mailer.ts';
import type { Notification } from './notification.ts';

interface Recipient {
  email: string;
  /** Opening it asks first. A mail program's own button posts to it, as RFC 8058 has it. */
  unsubscribeUrl: string;
}

export async function mailNotification(mailer: Mailer, to: Recipient, notification: Notification): Promise<Attempt> {
  const { id, headline, subject, excerpt, url } = notification;
  const { origin, hostname } = new URL(url);
  // Our link comes before anyone else's words, and those are quoted line by line, so that they cannot pass for ours.
  const text = [
    `${headline}. Decide in Holdpoint:\n${url}`,
    `> ${subject}`,
    ...(excerpt ? [excerpt.replace(/^/gm, '> ')] : []),
    `-- \nChoose what you are mailed: ${origin}/settings/notifications\nUnsubscribe: ${to.unsubscribeUrl}`,
  ].join('\n\n');
  try {
    await mailer.send({
      to: to.email,
      // Never plain ASCII, and so encoded as a whole: a title that looks like an encoded word is shown, not decoded.
      subject: `${headline} · ${subject}`,
      text,
      headers: {
        'Message-ID': `<${id}@${hostname}>`,
        'Auto-Submitted': 'auto-generated',
        'List-Unsubscribe': `<${to.unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    });
    return { outcome: 'delivered' };
  } catch (error) {
    const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
    // A refused sign-in or sender is the operator's to fix, after which the same mail will go through.
    const isFinal = (responseCode ?? 0) >= 500 && (command === 'RCPT TO' || command === 'DATA');
    const reason = [code, responseCode].filter(Boolean).join(' ');
    return { outcome: isFinal ? 'refused' : 'failed', problem: `The mail server did not take it (${reason}).` };
  }
}

import { OperatorError } from '@holdpoint/store';
import { z } from 'zod';
import type { Read } from './reader.ts';

export function readMail(read: Read) {
  const smtpUrl = read(
    'HOLDPOINT_SMTP_URL',
    z.url({ protocol: /^smtps?$/, hostname: /./ }),
    'a URL like smtps://user:password@host',
  );
  if (!smtpUrl) return undefined;
  const from = read(
    'HOLDPOINT_MAIL_FROM',
    z.string().regex(/^[^\r\n]+@[^\r\n]+$/),
    'an address, like holdpoint@example.com',
  );
  if (from && read('HOLDPOINT_URL', z.string(), 'an address')) return { smtpUrl, from };
  throw new OperatorError('To send mail, also set HOLDPOINT_MAIL_FROM, and HOLDPOINT_URL for the links in it.');
}

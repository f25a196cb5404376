export { mailNotification } from './mail-notification.ts';
export { createMailer, type Mailer, type MailSettings } from './mailer.ts';
export { describe } from './notification.ts';
export { sendWebhook } from './webhook/send-webhook.ts';
export { newSigningSecret } from './webhook/signature.ts';
export { findUrlProblem, readWebhookUrl } from './webhook/url.ts';

import type { Notification } from '../notification.ts';

/** How one kind of receiver is spoken to. */
export interface Format {
  request(notification: Notification, url: URL): { url: URL; body: object; userAgent?: string };
  /** Whether a 4xx means that this message will never be taken. A 408 or 429 never does. */
  refusalsAreFinal: boolean;
  /** The statuses with which it says that the webhook is no more. */
  gone: readonly number[];
  /** Finds its own code for an error in an answer. Nothing else of an answer is kept: it may repeat the URL. */
  errorCode?: RegExp;
}

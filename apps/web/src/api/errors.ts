import type { AppRouter } from '@holdpoint/client';
import { isTRPCClientError } from '@trpc/client';
import { serverText } from '../i18n/server-text.ts';
import { t } from '../i18n/t.ts';

export const UNREACHABLE = t('The server did not answer. Check your connection and try again.');

export function errorCode(error: unknown) {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

/** The server understood and said no, so asking again would not help. */
export function isRefusal(error: unknown): boolean {
  return isTRPCClientError<AppRouter>(error) && (error.data?.httpStatus ?? 500) < 500;
}

export function explainError(error: unknown): string {
  if (isTRPCClientError(error) && !error.data) return UNREACHABLE;
  return error instanceof Error ? serverText(error.message) : t('Something went wrong. Try again.');
}

import type { ReactNode } from 'react';
import { explainError } from '../api/errors.ts';
import { serverText } from '../i18n/server-text.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Notice } from '../ui/notice.tsx';

/** A provider's failure comes in lines: what happened, what to check, and then details. */
export function FailureNotice({ error, action }: { error: unknown; action?: ReactNode }) {
  if (!error) return null;
  const lines = explainError(error).split('\n').map(serverText);

  return (
    <Notice tone="danger" action={action}>
      <p>
        <VisibleText>{lines.slice(0, 2).join(' ')}</VisibleText>
      </p>
      <p className="text-xs text-muted">
        <VisibleText>{lines.slice(2).join(' ')}</VisibleText>
      </p>
    </Notice>
  );
}

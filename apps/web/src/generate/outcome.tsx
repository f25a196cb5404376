import { t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';
import type { Generated } from './use-generation.ts';

/** How a generation ended, where it did not fail. Null is a cancellation. */
export function Outcome({ result }: { result: Generated | null }) {
  if (result === null) return <Notice>{t('Cancelled. The editor is as it was.')}</Notice>;
  const { valid, credits } = result;

  return (
    <Notice tone={valid ? 'success' : 'warning'}>
      {valid
        ? t('The MML is in the editor, not saved yet. Check it against your wiring.')
        : t('The MML is in the editor, not saved yet. It has errors that the model could not repair.')}{' '}
      {credits !== null && t('It cost {credits, number} Flux.', { credits })}
    </Notice>
  );
}

import { Clock, Download, Hammer } from 'lucide-react';
import { serverText } from '../i18n/server-text.ts';
import { t } from '../i18n/t.ts';
import { CodeSpans } from '../text/code-spans.tsx';
import { ButtonAnchor } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { type Build, fileAddress } from './build.ts';

/** How a build stands, and its files once it has any. */
export function BuildResult({ build: { id, status, report, reusedFrom } }: { build: Build }) {
  if (!report) {
    return (
      <Notice tone="accent" icon={status === 'queued' ? Clock : Hammer}>
        {status === 'queued'
          ? t('The build waits for its turn. You may leave this page.')
          : t('The firmware is being compiled. You may leave this page.')}
      </Notice>
    );
  }

  return (
    <>
      <Notice tone={report.error ? 'danger' : 'success'}>
        {report.error ? (
          <CodeSpans>{serverText(report.error.message)}</CodeSpans>
        ) : (
          t('The firmware is built. Flashing it is your step.')
        )}{' '}
        {reusedFrom !== null && t('Build {id} compiled the same text, so these are its files.', { id: reusedFrom })}
      </Notice>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {report.files.map((name) => (
          <ButtonAnchor
            key={name}
            href={fileAddress(id, name)}
            download
            aria-label={t('Download {name}', { name })}
            icon={Download}
            variant={name === report.image?.name ? 'primary' : 'secondary'}
          >
            {name}
          </ButtonAnchor>
        ))}
      </div>
    </>
  );
}

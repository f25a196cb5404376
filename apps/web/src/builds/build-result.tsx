import { Clock, Download, Hammer } from 'lucide-react';
import { VisibleText } from '../text/visible-text.tsx';
import { ButtonAnchor } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Build } from './build.ts';

/** How a build stands, and its files once it has any. */
export function BuildResult({ build: { id, status, report } }: { build: Build }) {
  if (!report) {
    return (
      <Notice tone="accent" icon={status === 'queued' ? Clock : Hammer}>
        {status === 'queued' ? 'The build waits for its turn.' : 'The firmware is being compiled.'} You may leave this
        page.
      </Notice>
    );
  }

  return (
    <>
      <Notice tone={report.error ? 'danger' : 'success'}>
        {report.error ? <Reason message={report.error.message} /> : 'The firmware is built. Flashing it is your step.'}
      </Notice>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {report.files.map((name) => (
          <ButtonAnchor
            key={name}
            href={`/downloads/builds/${id}/${encodeURIComponent(name)}`}
            download
            aria-label={`Download ${name}`}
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

/** A message puts backticks round the command that would help. */
function Reason({ message }: { message: string }) {
  return message.split('`').map((part, index) =>
    index % 2 === 0 ? (
      <VisibleText key={index}>{part}</VisibleText>
    ) : (
      <code key={index} className="rounded bg-wash-strong px-1 py-px font-mono text-xs select-all">
        <VisibleText>{part}</VisibleText>
      </code>
    ),
  );
}

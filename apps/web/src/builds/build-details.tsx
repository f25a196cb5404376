import { useQuery } from '@tanstack/react-query';
import { t } from '../i18n/t.ts';
import { MmlDiagnostics } from '../mml/mml-text.tsx';
import { revisionQuery } from '../projects/project.ts';
import { FlashBoard } from '../serial/flash-board.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { LogView } from '../ui/log-view.tsx';
import { Meter } from '../ui/meter.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { type Build, fileAddress } from './build.ts';
import { BuildResult } from './build-result.tsx';

type Report = NonNullable<Build['report']>;

/** All that a build has so far, for its own page and for the sidebar of its project. */
export function BuildDetails({ build }: { build: Build }) {
  const { id, report, log } = build;
  const image = report?.image;

  return (
    <div className="space-y-6">
      <div className="space-y-3">
        <BuildResult build={build} />
        {report?.error?.code === 'invalid_mml' && <Diagnostics build={build} report={report} />}
      </div>
      {image && (
        <Section title={t('Flashing')}>
          <FlashBoard boardKey={report.board} imageAddress={fileAddress(id, image.name)} />
          {report.flashCommand && <CopyField label={t('Flash command')} rows={3} value={report.flashCommand} />}
        </Section>
      )}
      {(image || report?.flash || report?.ram) && (
        <Section
          title={t('Image')}
          description={
            image && t('{name}, {size, plural, one {# byte} other {# bytes}}', { name: image.name, size: image.size })
          }
        >
          <Memory label={t('Flash memory')} room={report.flash} />
          <Memory label={t('RAM')} room={report.ram} />
          {image && <CopyField label="SHA-256" value={image.sha256} />}
        </Section>
      )}
      {log && (
        <Section title={t('build::Log')}>
          <LogView label={t('Output of the compiler')} text={log} />
        </Section>
      )}
      {report && report.error?.code !== 'invalid_mml' && report.diagnostics.length > 0 && (
        <Diagnostics build={build} report={report} />
      )}
    </div>
  );
}

function Diagnostics({ build: { projectId, revision }, report }: { build: Build; report: Report }) {
  const { data, error } = useQuery(revisionQuery(projectId, revision));
  return data ? <MmlDiagnostics mml={data.rawMml} diagnostics={report.diagnostics} /> : <ErrorNotice error={error} />;
}

function Memory({ label, room }: { label: string; room: Report['flash'] }) {
  if (!room) return null;
  const { used, total } = room;
  return (
    <Meter label={label} value={used} max={total}>
      {t('{used, number} of {total, number} bytes', { used, total })}
    </Meter>
  );
}

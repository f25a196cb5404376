import type { ReactNode } from 'react';
import { rich, t } from '../i18n/t.ts';
import { MmlDiff } from '../mml/mml-diff.tsx';
import { MmlText } from '../mml/mml-text.tsx';
import { ProjectLink } from '../projects/project-link.tsx';
import { VisibleText } from '../text/visible-text.tsx';
import { Section } from '../ui/section.tsx';
import type { Request } from './request.ts';

/** What a request and the preview of a paste have in common. */
type Ask = Pick<Request, 'kind' | 'title' | 'projectId' | 'revision' | 'rawMml' | 'baseMml' | 'verdict' | 'summary'>;

/** What would really be done, and only after that the agent's account of it. */
export function Payload({ ask, children }: { ask: Ask; children?: ReactNode }) {
  const { kind, rawMml, baseMml, verdict, summary } = ask;
  const mml = rawMml ?? baseMml ?? '';

  return (
    <Section title={t('What it asks for')} description={<Effect ask={ask} />}>
      {children}
      {kind === 'update' ? (
        <MmlDiff base={baseMml ?? ''} mml={mml} diagnostics={verdict.diagnostics} />
      ) : (
        <MmlText mml={mml} diagnostics={verdict.diagnostics} />
      )}
      {summary && (
        <figure className="space-y-1 border-l-2 border-line-strong pl-3">
          <figcaption className="text-xs text-muted">
            {t("In the agent's own words, which nobody has checked")}
          </figcaption>
          <blockquote className="max-h-60 overflow-y-auto whitespace-pre-wrap wrap-anywhere">
            <VisibleText>{summary}</VisibleText>
          </blockquote>
        </figure>
      )}
    </Section>
  );
}

function Effect({ ask: { kind, title, projectId, revision } }: { ask: Ask }) {
  if (projectId === null) {
    const name = (
      <span className="font-medium text-ink">
        <VisibleText>{title}</VisibleText>
      </span>
    );
    return rich('A new project with this text, named {name}.', { name });
  }
  const project = <ProjectLink id={projectId} title={title} className="link" />;
  if (kind === 'update') return rich('These changes to revision {revision} of {project}.', { revision, project });
  if (kind === 'build') return rich('Firmware built from revision {revision} of {project}.', { revision, project });
  return rich('A validation of revision {revision} of {project}.', { revision, project });
}

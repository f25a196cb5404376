import type { Outputs } from '@holdpoint/client';
import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Badge } from '../ui/badge.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';

export type Offer = Outputs['welcome']['inspectMachine'];

/** What the machine will do once it is approved. */
export function MachineFacts({ offer: { machine, branch } }: { offer: Offer }) {
  return (
    <div className="space-y-3 rounded-lg border bg-wash p-4">
      <Facts>
        <Fact name={t('Machine')}>
          <VisibleText>{machine.name}</VisibleText>
        </Fact>
        <Fact name={t('Agent')}>
          <Code>{machine.agent}</Code>{' '}
          {machine.isSandboxed ? (
            <Badge tone="success">{t('Sandboxed')}</Badge>
          ) : (
            <Badge tone="danger">{t('No sandbox')}</Badge>
          )}
        </Fact>
        {machine.setup.length > 0 && (
          <Fact name={t('Setup')}>
            <Code>{machine.setup.join('\n')}</Code>
          </Fact>
        )}
        <Fact name={t('Checks')}>
          {machine.verify.length > 0 ? (
            <Code>{machine.verify.join('\n')}</Code>
          ) : (
            <Badge tone="warning">{t('None found')}</Badge>
          )}
        </Fact>
        <Fact name={t('Develop')}>{rich('Pushes to {branch}', { branch: <Code>{branch}</Code> })}</Fact>
        {machine.promoteTo && (
          <Fact name={t('Deploy')}>
            {rich('Lands your approved commit on {branch}', { branch: <Code>{machine.promoteTo}</Code> })}
          </Fact>
        )}
      </Facts>
      {machine.notes.map((note) => (
        <Notice key={note} tone="warning">
          <VisibleText>{note}</VisibleText>
        </Notice>
      ))}
      <p className="border-t pt-3 text-xs wrap-anywhere text-muted">
        {rich('Your own checkout is never touched. Change any of this in {file}', {
          file: <Code>{machine.configFile}</Code>,
        })}
      </p>
    </div>
  );
}

function Code({ children }: { children: string }) {
  return (
    <code className="font-mono text-[0.92em] whitespace-pre-wrap">
      <VisibleText>{children}</VisibleText>
    </code>
  );
}

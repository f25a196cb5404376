import type { Outputs } from '@holdpoint/client';
import { VisibleText } from '../text/visible-text.tsx';
import { Badge } from '../ui/badge.tsx';
import { Fact, Facts } from '../ui/facts.tsx';

export type Offer = Outputs['welcome']['inspectMachine'];

/** What the machine will do once it is approved. */
export function MachineFacts({ offer: { machine, branch } }: { offer: Offer }) {
  return (
    <div className="space-y-3 rounded-lg border bg-wash p-4">
      <Facts>
        <Fact name="Machine">
          <VisibleText>{machine.name}</VisibleText>
        </Fact>
        <Fact name="Agent">
          <Code>{machine.agent}</Code>{' '}
          {machine.isSandboxed ? <Badge tone="success">Sandboxed</Badge> : <Badge tone="danger">No sandbox</Badge>}
        </Fact>
        {machine.setup.length > 0 && (
          <Fact name="Setup">
            <Code>{machine.setup.join('\n')}</Code>
          </Fact>
        )}
        <Fact name="Checks">
          {machine.verify.length > 0 ? (
            <Code>{machine.verify.join('\n')}</Code>
          ) : (
            <Badge tone="warning">None found</Badge>
          )}
        </Fact>
        <Fact name="Develop">
          Pushes to <Code>{branch}</Code>
        </Fact>
        {machine.promoteTo && (
          <Fact name="Deploy">
            Lands your approved commit on <Code>{machine.promoteTo}</Code>
          </Fact>
        )}
      </Facts>
      <p className="border-t pt-3 text-xs wrap-anywhere text-muted">
        Your own checkout is never touched. Change any of this in <Code>{machine.configFile}</Code>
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

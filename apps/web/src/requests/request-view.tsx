import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Fact, Facts } from '../ui/facts.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageColumn } from '../ui/page.tsx';
import { Section } from '../ui/section.tsx';
import { Time } from '../ui/time.tsx';
import { Decision } from './decision.tsx';
import { Outcome } from './outcome.tsx';
import { Payload } from './payload.tsx';
import { hasMovedOn, type Request } from './request.ts';

const channels: Record<Request['via'], string> = {
  api: t('the Agent API'),
  mcp: 'MCP',
  relay: t('channel::Manual Relay'),
};

/** A request, and under it the decision while there is one to make. */
export function RequestView({ request }: { request: Request }) {
  const isPending = request.status === 'pending_user_confirmation';

  return (
    <>
      {/* Starts at the top again once it is decided, where the outcome is. */}
      <PageColumn key={String(isPending)}>
        {!isPending && <Outcome request={request} />}
        <Payload ask={request}>{isPending && hasMovedOn(request) && <MovedOn request={request} />}</Payload>
        <Section title={t('Details')}>
          <Facts>
            <Fact name={t('Agent')}>
              <VisibleText>{request.agentName}</VisibleText>
            </Fact>
            <Fact name={t('Asked')}>
              {rich('{when}, through {channel}', {
                when: <Time value={request.createdAt} />,
                channel: channels[request.via],
              })}
            </Fact>
            {isPending && (
              <Fact name={t('Expires')}>
                <Time value={request.expiresAt} />
              </Fact>
            )}
          </Facts>
          <CopyField label={t('Text for the chat')} rows={4} value={request.chatText} />
        </Section>
      </PageColumn>
      <Decision request={request} />
    </>
  );
}

function MovedOn({ request: { kind, revision, projectRevision } }: { request: Request }) {
  return (
    <Notice tone="warning">
      {rich('The project has moved on to revision {projectRevision}.', { projectRevision })}{' '}
      {kind === 'update'
        ? t('These changes can no longer be saved. Reject them, and let the agent read the project again.')
        : rich('Approving still uses revision {revision}, shown here.', { revision })}
    </Notice>
  );
}

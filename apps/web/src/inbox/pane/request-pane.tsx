import { useSuspenseQuery } from '@tanstack/react-query';
import { requestKinds, requestQuery } from '../../requests/request.ts';
import { RequestView } from '../../requests/request-view.tsx';
import { RequestBadge } from '../../requests/status.tsx';
import { VisibleText } from '../../text/visible-text.tsx';
import { PaneHeader } from './pane-header.tsx';

export function RequestPane({ requestId }: { requestId: number }) {
  const request = useSuspenseQuery(requestQuery(requestId)).data;

  return (
    <>
      <PaneHeader title={`${requestKinds[request.kind].label}: ${request.title}`}>
        <RequestBadge status={request.status} />
        <span>
          <VisibleText>{request.agentName}</VisibleText>
        </span>
      </PaneHeader>
      <RequestView request={request} />
    </>
  );
}

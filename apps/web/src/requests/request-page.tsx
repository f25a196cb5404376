import { useSuspenseQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { t } from '../i18n/t.ts';
import { Page } from '../ui/page.tsx';
import { requestKinds, requestQuery } from './request.ts';
import { RequestView } from './request-view.tsx';
import { RequestBadge } from './status.tsx';

export function RequestPage() {
  const { requestId } = useParams({ from: '/app/requests/$requestId' });
  const request = useSuspenseQuery(requestQuery(requestId)).data;

  return (
    <Page
      title={`${requestKinds[request.kind].label}: ${request.title}`}
      parent={<Link to="/agent/requests">{t('Requests')}</Link>}
      badge={<RequestBadge status={request.status} />}
    >
      <RequestView request={request} />
    </Page>
  );
}

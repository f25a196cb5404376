import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { BuildBadge } from '../builds/status.tsx';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { ErrorNotice } from '../ui/notice.tsx';

export default function RecentBuilds() {
  const { data, error } = useQuery(trpc.build.list.queryOptions({ limit: 4 }));
  if (!data) return <ErrorNotice error={error} />;
  if (data.items.length === 0) return <p className="text-muted">{t('Builds of your projects show up here.')}</p>;

  return data.items.map(({ id, projectTitle, status }) => (
    <Link key={id} to="/builds/$buildId" params={{ buildId: id }} className="group flex justify-between gap-2">
      <span className="truncate group-hover:underline">
        <VisibleText>{projectTitle}</VisibleText>
      </span>
      <BuildBadge status={status} />
    </Link>
  ));
}

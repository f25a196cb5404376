import { useQuery, useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { rich, t } from '../i18n/t.ts';
import { MmlDiff } from '../mml/mml-diff.tsx';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Time } from '../ui/time.tsx';
import { revisionQuery, revisionsQuery } from './project.ts';

type Props = { projectId: number; inEditor: string; onRestore: (rawMml: string) => void };

export function Revisions(props: Props) {
  const query = useSuspenseInfiniteQuery(revisionsQuery(props.projectId));
  const revisions = query.data.pages.flatMap((page) => page.items);
  const [chosen, setChosen] = useState<number | null>();
  const open = chosen === undefined ? revisions[0]?.id : chosen;

  return (
    <>
      <ul aria-label={t('Revisions')} className="divide-y rounded-lg border bg-raised">
        {revisions.map(({ id: revision, requestId, createdAt }) => (
          <li key={revision}>
            <button
              type="button"
              aria-expanded={revision === open}
              className="flex w-full cursor-pointer justify-between gap-2 px-3 py-2.5 -outline-offset-2 hover:bg-wash"
              onClick={() => setChosen(revision === open ? null : revision)}
            >
              <span className="font-medium">{t('Revision {revision}', { revision })}</span>
              <Time value={createdAt} className="text-muted" />
            </button>
            {revision === open && (
              <div className="space-y-2 px-3 pb-3">
                {requestId !== null && <FromRequest requestId={requestId} />}
                <Changes {...props} revision={revision} />
              </div>
            )}
          </li>
        ))}
      </ul>
      <ShowMore query={query}>{t('Show older revisions')}</ShowMore>
    </>
  );
}

function FromRequest({ requestId }: { requestId: number }) {
  const text = rich("It came from <link>an agent's request</link>.", {
    link: (words) => (
      <Link to="/requests/$requestId" params={{ requestId }} className="link">
        {words}
      </Link>
    ),
  });
  return <p className="text-muted">{text}</p>;
}

/** What a revision changed in the one before it. */
function Changes({ projectId, revision, inEditor, onRestore }: Props & { revision: number }) {
  const after = useQuery(revisionQuery(projectId, revision));
  const before = useQuery({ ...revisionQuery(projectId, revision - 1), enabled: revision > 1 });
  const error = after.error ?? before.error;
  if (!after.data || (revision > 1 && !before.data)) return error ? <ErrorNotice error={error} /> : <Spinner />;
  const { rawMml } = after.data;

  return (
    <>
      <MmlDiff base={before.data?.rawMml ?? null} mml={rawMml} />
      {rawMml !== inEditor && (
        <div className="flex flex-wrap items-center gap-2">
          <Button onClick={() => onRestore(rawMml)}>{t('Restore revision {revision}', { revision })}</Button>
          <p className="text-xs text-muted">{t('It goes into the editor, where you can save it or undo.')}</p>
        </div>
      )}
    </>
  );
}

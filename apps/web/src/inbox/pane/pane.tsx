import { CatchBoundary } from '@tanstack/react-router';
import { Suspense } from 'react';
import { t } from '../../i18n/t.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import type { Selection } from '../selection.ts';
import { MachinePane, RequestPane, TopicPane } from './load-pane.ts';
import { PaneHeader } from './pane-header.tsx';

/** The open item, with all that its decision needs. */
export function Pane({ selection: { topic, request, board, machine } }: { selection: Selection }) {
  return (
    <div className="flex min-w-0 grow flex-col">
      <CatchBoundary getResetKey={() => 0} errorComponent={Unavailable}>
        <Suspense>
          {topic ? (
            <TopicPane topicId={topic} />
          ) : request ? (
            <RequestPane requestId={request} />
          ) : (
            board && machine && <MachinePane boardId={board} workerId={machine} />
          )}
        </Suspense>
      </CatchBoundary>
    </div>
  );
}

function Unavailable({ error }: { error: unknown }) {
  return (
    <>
      <PaneHeader title={t('This item cannot be shown')} />
      <div className="p-4">
        <ErrorNotice error={error} />
      </div>
    </>
  );
}

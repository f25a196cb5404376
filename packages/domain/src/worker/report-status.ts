import type { Board } from '../board/board.ts';
import type { Command } from '../decide.ts';
import { actorOf, admitWorker } from './worker.ts';

interface ReportStatus {
  workerId: string;
  version?: string | undefined;
  updateState?: string | undefined;
}

/** What a machine says about itself, for the board's settings. What it leaves out stays as it was. It learns where the code is. */
export const reportStatus = (input: ReportStatus): Command<Pick<Board, 'repoUrl' | 'defaultBranch'>> => ({
  needs: { workerId: input.workerId },
  apply(draft) {
    const worker = admitWorker(draft, input.workerId);
    const { version = worker.version, updateState = worker.updateState } = input;
    if (version !== worker.version || updateState !== worker.updateState) {
      draft.workers.patch(worker.id, { version, updateState });
      draft.audit(actorOf(worker), 'worker.status_reported', { detail: { version, updateState } });
    }
    return { repoUrl: draft.board.repoUrl, defaultBranch: draft.board.defaultBranch };
  },
});

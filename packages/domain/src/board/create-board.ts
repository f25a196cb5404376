import type { Person } from '../audit.ts';
import type { Command } from '../decide.ts';
import type { Board } from './board.ts';
import { pointAt, type RepositoryChoice } from './repository.ts';

interface CreateBoard {
  by: Person;
  name: string;
  defaultBranch: string;
  repository: RepositoryChoice | null;
}

/** Applies to a `blankBoard`. */
export const createBoard = ({ by, name, defaultBranch, repository }: CreateBoard): Command<Board> => ({
  needs: {},
  apply(draft) {
    draft.patchBoard({ name, defaultBranch });
    if (repository) pointAt(draft, repository);
    draft.members.put({ id: by.id, role: 'owner' });
    draft.audit(by, 'board.created', { detail: { name, repoUrl: draft.board.repoUrl, defaultBranch } });
    return draft.board;
  },
});

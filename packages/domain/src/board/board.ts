export interface Board {
  id: number;
  name: string;
  status: 'active' | 'paused';
  repoName: string | null;
  repoUrl: string | null;
  /** Encrypted; the rules only carry it. */
  repoToken: string | null;
  /** An administrator chose the repository, so it may be on this machine or a private network. */
  repoMayBeLocal: boolean;
  repoVerified: boolean;
  /** Why the last reading of the tip failed, or null. */
  repoProblem: string | null;
  defaultBranch: string;
  /** The last tip that was read. */
  headSha: string | null;
  /** The commit of the newest release that development made. */
  developedSha: string | null;
  liveReleaseId: number | null;
  /** The deploy that made `liveReleaseId` live. */
  liveTaskId: number | null;
  /** In millionths of a US dollar; null for no cap. */
  monthlyCapMicroUsd: number | null;
  /** The latest month in which a cost was reported, and the sum of its costs. */
  spentMonth: string | null;
  spentMicroUsd: number;
  /** Nobody approves the deploy of their own work. */
  needsSecondPerson: boolean;
  createdAt: Date;
}

/** A board before `createBoard` has named it. */
export function blankBoard(id: number, createdAt: Date): Board {
  return {
    id,
    name: '',
    status: 'active',
    repoName: null,
    repoUrl: null,
    repoToken: null,
    repoMayBeLocal: false,
    repoVerified: false,
    repoProblem: null,
    defaultBranch: 'main',
    headSha: null,
    developedSha: null,
    liveReleaseId: null,
    liveTaskId: null,
    monthlyCapMicroUsd: null,
    spentMonth: null,
    spentMicroUsd: 0,
    needsSecondPerson: false,
    createdAt,
  };
}

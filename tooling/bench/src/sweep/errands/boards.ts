import type { Errand } from '../site.ts';

export const setUpBoard: Errand = async ({ api, untimed, product, boardId, board, outsideUrl }, round) => {
  await api.board.create.mutate({ name: `Board ${round}` });
  await api.board.rename.mutate({ boardId, name: `Shop ${round}` });
  await api.board.pause.mutate({ boardId });
  await api.board.resume.mutate({ boardId });
  await api.board.setMonthlyCap.mutate({ boardId, capUsd: 10_000 + round });
  for (const isNeeded of [true, false]) await api.board.setSecondPerson.mutate({ boardId, isNeeded });
  await api.board.setRepository.mutate({ boardId, repo: board.repo.path, defaultBranch: 'main' });
  await api.board.checkRepository.mutate({ boardId });
  // A local repository takes no token, and any sealed text will do for removing.
  await untimed(
    () => product.sql`update board set repo_token = (select min(sealed_secret) from webhook) where id = ${boardId}`,
  );
  await api.board.removeRepositoryToken.mutate({ boardId });

  const { id: webhookId } = await api.webhook.add.mutate({ boardId, name: 'Pager', format: 'json', url: outsideUrl });
  await api.webhook.test.mutate({ boardId, webhookId });
  await api.webhook.remove.mutate({ boardId, webhookId });
};

export const addMachine: Errand = async ({ api, mai, download, boardId, board }) => {
  await download('/release/mai-setup.sh');
  const { release } = await mai<{ release: { manifest: string } }>('/node/release?os=linux&arch=x64', {});
  const { sha256 } = JSON.parse(release.manifest);
  await download('/mai/node/archive', `/mai/node/archive?sha256=${sha256}`);
  await api.worker.getNodeRelease.query();
  await api.worker.getNodeArchive.query({ sha256 });

  const machine = { board_id: boardId, name: 'spare', os: 'linux', arch: 'x64', secret_sha256: '0'.repeat(64) };
  const asked = await mai<{ worker_id: string; verification_code: string }>('/worker/register', {}, machine);
  const workerId = asked.worker_id;
  await api.worker.approve.mutate({ workerId, verificationCode: asked.verification_code, kinds: ['reply'] });
  await api.worker.setKinds.mutate({ workerId, kinds: ['develop'] });
  await api.worker.revoke.mutate({ workerId });
  await mai('/worker/status', board.worker.headers, { version: '1.0.0' });
};

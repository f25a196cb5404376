import { setTimeout as sleep } from 'node:timers/promises';
import { SCOPES } from '@holdpoint/api';
import { EXAMPLE } from '@holdpoint/mml';
import type { Errand } from '../site.ts';

/** Only the first round compiles. The rest reuse that build. */
export const buildProject: Errand = async ({ api, download, untimed, product }) => {
  const { id: projectId } = await api.project.create.mutate({ title: 'Lamp', rawMml: `${EXAMPLE}\n// A draft` });
  await api.project.update.mutate({ projectId, revision: 1, rawMml: EXAMPLE });
  await api.project.get.query({ projectId });
  await api.project.getRevision.query({ projectId, revision: 1 });
  await api.project.listRevisions.query({ projectId });
  const { buildId } = await api.build.start.mutate({ projectId });
  await untimed(async () => {
    while (!(await product.owner.api.build.get.query({ buildId })).report) await sleep(50);
  });
  const name = (await api.build.get.query({ buildId })).report?.files[0] ?? '';
  await api.build.getFile.query({ buildId, name });
  await download("a build's file", `/downloads/builds/${buildId}/${encodeURIComponent(name)}`);
};

export const answerAgent: Errand = async ({ api, untimed, agent }, round) => {
  const draft = (what: string) => ({ raw_mml: `${EXAMPLE}\n// ${what} ${round}`, human_summary: what });
  for (const verdict of ['approve', 'reject'] as const) {
    const requestId = await untimed(() => agent.ask('project_draft.create', draft(verdict)));
    await api.request.get.query({ requestId });
    await api.request[verdict].mutate({ requestId });
  }
  const text = JSON.stringify({ action: 'project_draft.create', agent_client_id: agent.id, payload: draft('paste') });
  await api.relay.preview.mutate({ text });
  await api.relay.submit.mutate({ text });
};

export const manageAgents: Errand = async ({ api, product }) => {
  const wish = { owner_email: product.owner.email, agent_name: 'Visitor', scopes: [...SCOPES] };
  const { pairingToken } = await api.agent.preparePairing.mutate(wish);
  await api.agent.inspectPairing.mutate({ pairingToken });
  const { agentId } = await api.agent.confirmPairing.mutate({ pairingToken });
  await api.agent.rotateToken.mutate({ agentId });
  await api.agent.revoke.mutate({ agentId });
  await api.agent.revoke.mutate(await api.agent.create.mutate({ name: 'Chat', scopes: wish.scopes }));
};

export const askModel: Errand = async ({ api, outsideUrl }) => {
  const provider = { provider: 'openai-compatible', model: 'instant', baseUrl: outsideUrl, token: 'sk-bench' } as const;
  await api.ai.saveProvider.mutate(provider);
  await api.ai.setMode.mutate({ mode: 'token' });
  await api.ai.testConnection.mutate(provider);
  // A failure comes as a step of the stream, which throws it.
  for await (const _step of await api.ai.generate.mutate({ description: 'A lamp that blinks.' }));
  await api.ai.revealToken.mutate();
  await api.ai.deleteToken.mutate();
};

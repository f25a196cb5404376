import { type Actor, Caller, newMark, pause } from './caller.ts';
import { AGENT_ASKS } from './operations.ts';
import type { Person } from './team.ts';

const SCOPES = ['read_projects', 'create_project_draft', 'request_update', 'request_validate', 'request_build'];

/** An Uno has no such pin, so a build takes its lease and fails with no compiler run. */
const newMml = () => `PROJECT { name: ${newMark()} }\nMCU { selected: uno }\nMODULE led { pin: 99 }\n`;

/** One agent after another under this name: each pairs, overdraws its quotas, and goes on with tokens that have ended. */
export async function runAgents(actor: Actor, person: Person, name: string): Promise<never> {
  const owner = new Caller(actor, person);
  const holding = (id: number, token: string) =>
    new Caller(actor, { by: { kind: 'agent', id, token }, headers: { authorization: `Bearer ${token}` } });

  for (; ; await pause(actor, 500, 3000)) {
    // One whose token was lost with an answer would keep its place for ever.
    for (const { id: agentId } of (await owner.demand('agent.list', undefined)).items.filter((a) => a.name === name))
      await owner.untilTold('agent.revoke', { agentId });

    const wish = { owner_email: person.email, agent_name: name, scopes: SCOPES };
    const { pairing_token: pairingToken } = await Caller.stranger(actor).demand('pair/prepare_pairing', wish);
    const told = await Promise.all([1, 2].map(() => owner.untilTold('agent.confirmPairing', { pairingToken })));
    const paired = told.find(({ answer }) => answer)?.answer;
    if (!paired) continue;

    const { agentId } = paired;
    const first = holding(agentId, paired.token);
    await overdraw(actor, first);
    const { answer: rotated } = await owner.untilTold('agent.rotateToken', { agentId });
    const second = holding(agentId, rotated?.token ?? paired.token);
    await Promise.all([read(first), read(first), overdraw(actor, second)]);
    await owner.untilTold('agent.revoke', { agentId });
    await Promise.all([read(second), ask(actor, second, undefined)]);
  }
}

const read = (agent: Caller) => agent.once('agent/projects.list', { limit: 1 });

/** Calls come in bursts, so that both servers count at the same moment. */
async function overdraw(actor: Actor, agent: Caller): Promise<void> {
  let projectId: number | undefined;
  for (let burst = 0; burst < 3; burst++, await pause(actor, 100, 400)) {
    const [reads] = await Promise.all([
      Promise.all([1, 2, 3].map(() => read(agent))),
      Promise.all([1, 2].map(() => ask(actor, agent, projectId))),
    ]);
    projectId = reads.find(({ answer }) => answer)?.answer?.items[0]?.id ?? projectId;
  }
}

async function ask({ random }: Actor, agent: Caller, project_id: number | undefined): Promise<void> {
  const op = project_id ? random.pick(AGENT_ASKS) : 'agent/project_draft.create';
  const hasText = op === 'agent/project_draft.create' || op === 'agent/project.update.request';
  const mark = newMark();
  const input = {
    idempotencyKey: mark,
    human_summary: mark,
    ...(op !== 'agent/project_draft.create' && { project_id }),
    ...(hasText && { raw_mml: newMml() }),
  };
  await agent.repeat(op, input);
}

/** The agents' owner, who approves most of what they ask for, and sometimes presses both buttons. */
export async function answerRequests(actor: Actor, person: Person): Promise<never> {
  const { random } = actor;
  const owner = new Caller(actor, person);
  for (; ; await pause(actor, 200, 700)) {
    const { items } = await owner.demand('request.list', { limit: 10 });
    for (const { id: requestId } of items.filter(({ status }) => status === 'pending_user_confirmation')) {
      const press = () => ({ requestId, note: newMark() });
      await Promise.all([
        random.percent(70) && owner.click('request.approve', press),
        random.percent(25) && owner.click('request.reject', press),
      ]);
    }
  }
}

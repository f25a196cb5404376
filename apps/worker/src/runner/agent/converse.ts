import { Readable, Writable } from 'node:stream';
// Only this entry keeps the token counts in a prompt's answer.
import * as acp from '@agentclientprotocol/sdk/unstable';
import { version } from '../../version.ts';
import { blocked } from '../endings.ts';
import { code, list } from '../markdown.ts';
import type { ProcessTree } from '../sandbox/process-tree.ts';

interface Conversation {
  cwd: string;
  prompt: string;
  model: string | undefined;
  onUpdate(update: acp.SessionUpdate): void;
}

/**
 * One session of one prompt, over the Agent Client Protocol.
 * The client offers neither files nor a terminal, since it would serve them from outside the sandbox.
 */
export function converse(tree: ProcessTree, conversation: Conversation): Promise<acp.PromptResponse> {
  const { cwd, prompt, model, onUpdate } = conversation;
  const stream = acp.ndJsonStream(Writable.toWeb(tree.stdin), Readable.toWeb(tree.stdout));
  const client = acp
    .client({ name: 'mai_node' })
    .onRequest('session/request_permission', ({ params }) => allowOnce(params));

  return client.connectWith(stream, async (agent) => {
    const { protocolVersion } = await agent.request('initialize', {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientCapabilities: {},
      clientInfo: { name: 'mai_node', version },
    });
    if (protocolVersion !== acp.PROTOCOL_VERSION)
      throw blocked(`The agent speaks ACP ${protocolVersion}, and this runner ${acp.PROTOCOL_VERSION}.`);

    return agent.buildSession(cwd).withSession(async (session) => {
      if (model) await chooseModel(agent, session.newSessionResponse, model);
      // Its outcome also arrives below, after the updates that came before it.
      session.prompt(prompt).catch(() => {});
      for (;;) {
        const message = await session.nextUpdate();
        if (message.kind === 'stop') return message.response;
        onUpdate(message.update);
      }
    });
  });
}

/** The sandbox is the boundary, and nobody is there to ask. "Always" would be saved in the agent's settings. */
function allowOnce({ options }: acp.RequestPermissionRequest): acp.RequestPermissionResponse {
  const option = ['allow_once', 'reject_once'].flatMap((wanted) => options.filter(({ kind }) => kind === wanted))[0];
  return { outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' } };
}

async function chooseModel(agent: acp.ClientContext, session: acp.NewSessionResponse, value: string): Promise<void> {
  const options = session.configOptions ?? [];
  // An agent need not give its options a category.
  const choice = options.find(({ category }) => category === 'model') ?? options.find(({ id }) => id === 'model');
  if (choice?.type !== 'select')
    throw blocked("This agent offers no choice of model over ACP. Take `model` out of the runner's config.");
  const offered = choice.options.flatMap((item) => ('options' in item ? item.options : item)).map((item) => item.value);
  if (!offered.includes(value))
    throw blocked(`The agent has no model ${code(value)}. It offers:`, list(offered.map(code), 40));
  await agent.request('session/set_config_option', { sessionId: session.sessionId, configId: choice.id, value });
}

import { type PromptResponse, RequestError } from '@agentclientprotocol/sdk/unstable';
import type { Role } from '../config/schema.ts';
import { blocked, Ending, failed, Interruption } from '../endings.ts';
import type { Checkout } from '../git/checkout.ts';
import type { AgentSite } from '../job.ts';
import { code, quote, spell } from '../markdown.ts';
import { startConfined } from '../sandbox/start-confined.ts';
import { followOutput } from '../steps/output-tail.ts';
import { until, wait } from '../wait.ts';
import { converse } from './converse.ts';
import { isProviderLimit } from './provider-limit.ts';
import { type Agent, resolveAgent } from './resolve-agent.ts';
import { Transcript } from './transcript.ts';

const NOT_FOUND = 127;
const AUTH_REQUIRED = RequestError.authRequired().code;
const SEE_LOGS = '`mai_node logs` on the machine has its output.';

/**
 * Starts the role's agent in the checkout, gives it one prompt, and ends it with all that it started.
 * So each turn has a fresh context, and nothing of the agent runs while the runner looks at its work.
 */
export async function takeTurn(site: AgentSite, checkout: Checkout, role: Role, prompt: string) {
  const { config, log, secrets, budget } = site;
  const agent = resolveAgent(config, role);
  budget.signal.throwIfAborted();
  log.line(`Prompt for the ${role}:\n${prompt}`);
  const tree = await startConfined(site, checkout, { ...agent, isGuest: role === 'reviewer' });
  followOutput(site, tree.stderr);

  const broken = new AbortController();
  const hung = `The ${role} hung: it sent nothing for ${spell(config.limits.silence)}, and was ended.`;
  const silence = setTimeout(() => broken.abort(failed(hung, SEE_LOGS)), config.limits.silence);
  // The pause lets its last messages be read.
  void tree.exitCode.then((exitCode) => wait(200).then(() => broken.abort(explainExit(agent, role, exitCode))));

  const transcript = new Transcript(site);
  let response: PromptResponse | undefined;
  try {
    const conversation = converse(tree, {
      cwd: checkout.path,
      prompt,
      model: agent.model,
      onUpdate(update) {
        silence.refresh();
        transcript.note(update);
      },
    });
    response = await until(budget.signal, until(broken.signal, conversation));
  } catch (error) {
    if (error instanceof Ending || error instanceof Interruption) throw error;
    log.line(`The agent failed: ${error}`);
    if (error instanceof RequestError) throw explainError(site, agent, role, error);
    // A broken connection is the first sign of an agent that has ended, and its exit code says more.
    await wait(1000, broken.signal);
    throw failed(`The ${role} broke the protocol, and was ended.`, SEE_LOGS);
  } finally {
    clearTimeout(silence);
    transcript.end(response);
    await tree.end();
    secrets.readFiles();
  }

  if (response.stopReason === 'refusal') throw blocked(`The ${role}'s model refused this work.`);
  if (response.stopReason !== 'end_turn')
    throw failed(`The ${role} stopped before it had finished (${code(response.stopReason)}).`);
  const { last, all } = transcript.words;
  return { last: secrets.mask(last), all: secrets.mask(all) };
}

function explainExit({ known }: Agent, role: Role, exitCode: number | undefined): Ending {
  if (exitCode === NOT_FOUND) {
    const install = known ? `Install it: ${code(known.install)}.` : '';
    return blocked(`The ${role}'s agent was not found on this machine. ${install}`, 'Run `mai_node doctor` there.');
  }
  const how = exitCode === undefined ? 'was killed' : `ended with exit code ${exitCode}`;
  return failed(`The ${role} crashed: it ${how} before it had answered.`, SEE_LOGS);
}

function explainError({ secrets }: AgentSite, { known }: Agent, role: Role, error: RequestError): Error {
  const text = [error.message, error.data && JSON.stringify(error.data)].filter(Boolean).join(' ');
  const words = quote(secrets.mask(text).slice(0, 1000));
  if (isProviderLimit(text)) return new Interruption('provider_limit', words);
  if (error.code !== AUTH_REQUIRED) return failed(`The ${role} failed:`, words);
  const how = known ? ` with ${code(known.logIn)}` : '';
  return blocked(`The ${role}'s agent is not logged in. Log in on the machine${how}, as the runner's user.`, words);
}

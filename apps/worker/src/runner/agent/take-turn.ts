import { randomUUID } from 'node:crypto';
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
import { isMissingLogin } from './missing-login.ts';
import { isProviderLimit } from './provider-limit.ts';
import { type Agent, resolveAgent } from './resolve-agent.ts';
import { watchRetries } from './silent-retries.ts';
import { Transcript } from './transcript.ts';

const NOT_FOUND = 127;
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
  const { passwords = [], saidError, loggedRetry } = agent.known ?? {};
  const password = randomUUID();
  secrets.add(password);
  const env = { ...Object.fromEntries(passwords.map((name) => [name, password])), ...agent.env };
  const tree = await startConfined(site, checkout, { ...agent, env, isGuest: role === 'reviewer' });
  followOutput(site, tree.stderr);

  const broken = new AbortController();
  const hung = `The ${role} hung: it sent nothing for ${spell(config.limits.silence)}, and was ended.`;
  const silence = setTimeout(() => broken.abort(failed(hung, SEE_LOGS)), config.limits.silence);
  const onStuck = (reason: string) => broken.abort(explainError(site, agent, role, reason));
  const retries = loggedRetry && watchRetries(tree.stderr, loggedRetry, config.limits.silence, onStuck);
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
        retries?.dismiss();
        transcript.note(update);
      },
    });
    response = await until(budget.signal, until(broken.signal, conversation));
  } catch (error) {
    if (error instanceof Ending || error instanceof Interruption) throw error;
    log.line(`The agent failed: ${error}`);
    if (error instanceof RequestError) throw explainError(site, agent, role, textOf(error), error.code);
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
  const { lastChunk } = transcript;
  if (saidError?.test(lastChunk) && (isProviderLimit(lastChunk) || isMissingLogin(lastChunk)))
    throw explainError(site, agent, role, lastChunk);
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

const textOf = ({ message, data }: RequestError) => [message, data && JSON.stringify(data)].filter(Boolean).join(' ');

function explainError({ secrets }: AgentSite, { known }: Agent, role: Role, text: string, errorCode?: number): Error {
  const words = quote(secrets.mask(text).slice(0, 1000));
  if (isProviderLimit(text)) return new Interruption('provider_limit', words);
  if (!isMissingLogin(text, errorCode)) return failed(`The ${role} failed:`, words);
  const how = known ? `: ${code(known.logIn)}` : '';
  return blocked(`The ${role}'s agent is not logged in. Log in on the machine, as the runner's user${how}.`, words);
}

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { EXIT, Problem } from '../../problem.ts';
import type { KnownAgent } from '../agent/known-agent.ts';
import { KNOWN_AGENTS } from '../agent/known-agents.ts';
import { askWhich } from './ask.ts';
import { isOnPath } from './toolchains/toolchain.ts';

export interface AgentChoice {
  config: { name?: string; command?: string };
  title: string;
  notes: string[];
}

const programOf = (command: string) => command.replace(/\s.*/s, '');
const helpOf = (program: string) =>
  execaSync(program, ['--help'], { stdin: 'ignore', timeout: 10_000, reject: false }).stdout ?? '';
const isInstalled = ({ command, helpSays }: KnownAgent) =>
  isOnPath(programOf(command)) && (!helpSays || helpSays.test(helpOf(programOf(command))));
const hasLoginFile = ({ login }: KnownAgent) => login.some((path) => existsSync(join(homedir(), path)));
const isLoggedIn = (agent: KnownAgent) => hasLoginFile(agent) || agent.variables.some((name) => process.env[name]);
const lacksAdapter = (agent: KnownAgent) => !isOnPath(programOf(agent.command)) && isOnPath(agent.name);

/** The one that was named, or else an installed one, by preference one that is logged in. */
export async function chooseAgent(named: string | undefined, mayAsk: boolean): Promise<AgentChoice> {
  if (named !== undefined) return namedAgent(named.trim());
  const installed = KNOWN_AGENTS.filter(isInstalled).sort((a, b) => Number(isLoggedIn(b)) - Number(isLoggedIn(a)));
  const label = (agent: KnownAgent) => `${agent.title}${isLoggedIn(agent) ? '' : ' (no login found)'}`;
  const chosen = installed[mayAsk && installed.length > 1 ? await askWhich('Which agent?', installed.map(label)) : 0];
  const halfInstalled = KNOWN_AGENTS.filter(lacksAdapter).map(howToInstall);
  if (!chosen) {
    const ways = KNOWN_AGENTS.map(({ title, install }) => `${title}: ${install}`);
    const advice = (halfInstalled.length > 0 ? halfInstalled : ways).map((line) => `\n  ${line}`).join('');
    throw new Problem(
      `No agent that speaks ACP is on your PATH, so nothing was written. Install one, or give its command with --agent.${advice}`,
    );
  }
  const others = installed.filter((agent) => agent !== chosen).map(({ name }) => name);
  const { config, title, notes } = knownAgent(chosen);
  return {
    config,
    title: others.length > 0 ? `${title} (also installed: ${others.join(', ')})` : title,
    notes: [...notes, ...halfInstalled],
  };
}

function namedAgent(given: string): AgentChoice {
  const known = KNOWN_AGENTS.find(({ name, command }) => given.toLowerCase() === name || given === programOf(command));
  if (known) return knownAgent(known);
  // A known agent, with arguments of the user's own, still gets its login.
  const varied = KNOWN_AGENTS.find(({ command }) => programOf(given) === programOf(command));
  if (varied) return { ...knownAgent(varied), config: { name: varied.name, command: given } };
  // A single word that is no program is a misspelled name. Anything longer is for the shell to judge.
  if (/^[\w.-]*$/.test(given) && !isOnPath(given)) {
    const names = KNOWN_AGENTS.map(({ name }) => name).join(', ');
    throw new Problem(`--agent takes one of ${names}, or the command of an installed ACP agent.`, EXIT.usage);
  }
  return {
    config: { command: given },
    // A command may hold a key.
    title: 'the command that you gave',
    notes: ['The sandbox hides your home folder. Under [agent], list the files that your agent needs in `login`.'],
  };
}

function knownAgent(agent: KnownAgent): AgentChoice {
  const { name, title, logIn } = agent;
  const notes = [];
  const variable = agent.variables.find((candidate) => process.env[candidate]);
  if (!isInstalled(agent)) notes.push(howToInstall(agent));
  if (!isLoggedIn(agent)) notes.push(`No login of ${title} was found. To log in: ${logIn}`);
  if (variable && !hasLoginFile(agent))
    notes.push(
      `${title} logs in with ${variable}. A service will not have it: there, set env.${variable} under [agent].`,
    );
  return { config: { name }, title, notes };
}

function howToInstall(agent: KnownAgent): string {
  const { title, command, install } = agent;
  if (lacksAdapter(agent)) return `${title} is installed, but its ACP adapter ${programOf(command)} is not: ${install}`;
  return `${title} is not on your PATH: ${install}`;
}

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { askStatus } from '../../broker/ask.ts';
import { quoted } from '../../install/launcher.ts';
import { printable } from '../../printable.ts';
import { EXIT, Problem } from '../../problem.ts';
import { branchName } from '../config/fields.ts';
import { parseRunnerConfig, readRunnerConfig } from '../config/read-config.ts';
import { type Places, placesOf } from '../places.ts';
import { runnerService } from '../service/runner-service.ts';
import { askWhether } from './ask.ts';
import { chooseAgent } from './choose-agent.ts';
import { configText } from './config-text.ts';
import { describeFindings } from './findings.ts';
import { openProject } from './project.ts';
import { propose } from './propose.ts';
import { writeConfig } from './write-config.ts';

export interface InitOptions {
  config?: string;
  from?: string;
  repository?: string;
  promoteTo?: string;
  agent?: string;
  service?: boolean;
  force?: boolean;
  yes?: boolean;
}

const say = (text: string) => console.log(printable(text));

/** Writes the runner's config, and installs or removes its service. Every question comes before the first change. */
export async function init(options: InitOptions): Promise<void> {
  const places = placesOf(options.config);
  const service = runnerService(places.layout);
  const mayAsk = !options.yes && Boolean(process.stdin.isTTY && process.stdout.isTTY);
  let wantsService = options.service;

  if (existsSync(places.config) && !options.force) {
    if (wantsService === undefined)
      throw new Problem(`${places.config} exists already. Edit it, or add --force to write a new one and keep a copy.`);
    // As a service, a runner that refuses its config would only say so in a log.
    if (wantsService) await readRunnerConfig(places.config);
    say(`${places.config} stays as it is. Only --force writes a new one.`);
  } else {
    const findings = await find(options, places, mayAsk);
    const text = configText({ ...findings, agent: findings.agent.config });
    parseRunnerConfig(text, 'A config with these options');
    if (mayAsk && !service.isInstalled() && service.isAvailable())
      wantsService ??= await askWhether('Keep the runner running, as a service of your user?');
    const kept = await writeConfig(places.config, text);
    say(describeFindings(findings));
    say(`\nWrote ${places.config}${kept ? `, and kept the old one as ${kept}` : ''}`);
  }

  if (wantsService) say((await service.install(places)).join('\n'));
  if (wantsService === false && (await service.remove())) say("The runner's service is stopped and removed.");
  say(nextSteps(options.config === undefined ? '' : ` --config ${quoted(places.config)}`, service.isInstalled()));
}

async function find(options: InitOptions, places: Places, mayAsk: boolean) {
  const promoteTo = branchName.optional().safeParse(options.promoteTo);
  if (!promoteTo.success) throw new Problem('--promote-to takes the name of a branch, like main.', EXIT.usage);
  const address = await repositoryFor(options.repository?.trim(), places);
  const repository = address?.replace(/^(https?:\/\/)[^/]*@/i, '$1');
  const project = openProject(options.from);
  const agent = await chooseAgent(options.agent, mayAsk);
  const hadCredential = repository !== address;
  return { ...propose(project), folder: project?.folder, repository, hadCredential, promoteTo: promoteTo.data, agent };
}

/** Pinned, so that not even the server can send the runner, with your credentials, to another repository. */
async function repositoryFor(given: string | undefined, { socket }: Places): Promise<string | undefined> {
  if (given === '') throw new Problem("--repository is empty. Give the repository's address.", EXIT.usage);
  if (given) return existsSync(given) ? resolve(given) : given;
  return (await askStatus(socket).catch(() => undefined))?.repo_url || undefined;
}

function nextSteps(configOption: string, isService: boolean): string {
  return [
    '\nNext:',
    '  1. Read the config. Its comments explain every key, deploy and health check among them.',
    `  2. Try it in the sandbox: mai_node doctor${configOption}`,
    isService ? '  3. Watch the runner: mai_node logs --follow' : `  3. Start the runner: mai_node run${configOption}`,
  ].join('\n');
}

import { createRequire } from 'node:module';
import { type Command, Option } from 'commander';
import { whole } from './board-commands.ts';

export const runner = (): typeof import('../runner.ts') => createRequire(__filename)('./runner.cjs');

export const configOption = () =>
  new Option(
    '--config <file>',
    "the runner's config (default: ~/.config/vooo-mai/runner.toml, or PREFIX/etc/runner.toml)",
  );

/** The commands that have a coding agent do the board's work. */
export function addRunnerCommands(program: Command): void {
  program
    .command('init')
    .description("find your coding agent and your project's checks, and write the runner's config")
    .option('--agent <name>', 'claude, codex, gemini, copilot, opencode, goose, or the command of any ACP agent')
    .option('--from <dir>', 'a checkout of the project, which is only read (default: this one)')
    .option('--repository <url>', "how this machine reaches the repository (default: the board's address)")
    .option('--promote-to <branch>', 'where a deploy lands the commit, if the board works on a staging branch')
    .option('--service', 'also run the runner as your own systemd or launchd service')
    .option('--no-service', 'remove that service')
    .option('--force', 'replace a config that is there, keeping a copy')
    .option('--yes', 'ask nothing')
    .addOption(configOption())
    .action((options) => runner().init(options));

  program
    .command('run')
    .description('claim tasks and have the agent do them, until stopped')
    .addOption(configOption())
    .addOption(new Option('--service', 'exit after an update, to be started again').hideHelp())
    .addOption(new Option('--deploy', 'carry out the deploy on standard input').hideHelp())
    .action((options) => runner().run(options));

  program
    .command('logs')
    .description("print all that happened in a topic's tasks, or in the latest task")
    .argument('[topic]', "the topic's id", whole)
    .option('-f, --follow', 'keep printing as more comes')
    .addOption(configOption())
    .action((topic, options) => runner().showLogs(topic, options));
}

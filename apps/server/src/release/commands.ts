import { Command } from 'commander';
import { dataOption } from '../cli/data-option.ts';
import { version } from '../cli/version.ts';

export const releaseCommand = new Command('release').description(
  'sign the releases of mai_node that machines update to',
);

releaseCommand
  .command('keygen')
  .description('make the key that signs releases')
  .requiredOption('--out <file>', 'where to write it: not in the data folder, and best not on the server')
  .addOption(dataOption())
  .action(async (flags) => (await import('./keygen.ts')).makeReleaseKey(flags));

releaseCommand
  .command('publish')
  .description("sign this Holdpoint's mai_node and offer it to machines, whether or not the server is running")
  .requiredOption('--key <file>', 'the key from keygen, or - to read it from standard input')
  .option('--as <version>', `the version to publish it as (default: ${version})`)
  .option('--new-key', 'go ahead although machines have pinned another key', false)
  .addOption(dataOption())
  .action(async (flags) => (await import('./publish.ts')).publishRelease(flags));

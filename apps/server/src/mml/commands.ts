import { Command } from 'commander';

export const mmlCommand = new Command('mml').description('check and build device descriptions, with no server');

mmlCommand
  .command('check')
  .description('print what is wrong with an MML file; exit 1 on an error')
  .argument('<file>')
  .option('--json', 'print the result as JSON', false)
  .action(async (file, flags) => (await import('./check.ts')).checkMml(file, flags));

mmlCommand
  .command('build')
  .description('write the firmware source and, when it compiles, the image')
  .argument('<file>')
  .requiredOption('--out <dir>', 'the folder to write to')
  .action(async (file, flags) => (await import('./build.ts')).buildMml(file, flags));

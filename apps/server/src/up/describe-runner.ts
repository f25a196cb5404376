import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { OperatorError } from '@holdpoint/store';
import { parse } from 'smol-toml';
import { z } from 'zod';

const agent = z.object({ name: z.string().optional(), command: z.string().optional() }).optional();
const steps = z.preprocess((given) => [given ?? []].flat(), z.array(z.object({ run: z.string() })));
const Summary = z.object({
  agent,
  developer: agent,
  setup: steps,
  verify: steps,
  promote_to: z.string().optional(),
  sandbox: z.string().optional(),
});

/** The rest of a command may hold a key. */
const programOf = (command: string) => basename(command.split(/\s+/).find((word) => !word.includes('=')) ?? '');

/** What a person should know of a runner's config before they approve its machine. Checking it is the runner's job. */
export async function describeRunner(configFile: string) {
  const text = await readFile(configFile, 'utf8');
  try {
    const { agent, developer = agent, setup, verify, promote_to, sandbox } = Summary.parse(parse(text));
    return {
      agent: developer?.name ?? programOf(developer?.command ?? 'none'),
      setup: setup.map(({ run }) => run),
      verify: verify.map(({ run }) => run),
      promoteTo: promote_to ?? null,
      isSandboxed: sandbox !== 'none',
      configFile,
    };
  } catch {
    throw new OperatorError(`${configFile} is not a runner's config: mend it, or delete it to have it written anew.`);
  }
}

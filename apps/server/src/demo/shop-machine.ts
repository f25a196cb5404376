import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OperatorError } from '@holdpoint/store';
import { parse, stringify } from 'smol-toml';
import { indented } from '../cli/printable.ts';
import { LocalMachine } from '../local/local-machine.ts';
import type { SampleShop } from './sample-shop.ts';

/** The build puts it beside the bundle. */
const SCRIPTED_AGENT = fileURLToPath(new URL('./scripted-agent.js', import.meta.url));

/** No link is published: it could lead the shop's server to any file of the user's. */
const PUBLISH = `cp -R public "$SITE.next"
find "$SITE.next" -type l -delete
printf %s "$HOLDPOINT_COMMIT" > "$SITE.next/commit.txt"
rm -rf "$SITE"
mv "$SITE.next" "$SITE"`;

const ASK_FOR_COMMIT = `node -e 'fetch(process.env.SHOP + "/commit.txt").then((answer) => answer.text())
  .then((live) => process.exit(live === process.env.HOLDPOINT_COMMIT ? 0 : 1))'`;

/** A machine whose runner works on the shop, with the user's agent or else the scripted one. */
export async function prepareShopMachine(folder: string, shop: SampleShop, agent: string | undefined) {
  // The steps run `node`, which this process need not have been started by.
  const env = { ...process.env, PATH: [process.env.PATH, dirname(process.execPath)].join(delimiter) };
  const machine = await LocalMachine.open(join(folder, 'machine'), env);
  const notes = agent ? await machine.init({ from: shop.checkout, repository: shop.remote, agent }) : [];
  for (const note of notes) console.log(`Note: ${note}`);

  const scripted = {
    agent: { command: 'node "$SCRIPTED_AGENT"', env: { SCRIPTED_AGENT } },
    checkout: { visible: [dirname(SCRIPTED_AGENT)] },
  };
  const config = {
    ...(agent ? { agent: parse(await readFile(machine.configFile, 'utf8')).agent } : scripted),
    verify: [{ run: 'node --test --test-reporter=./reporter.js' }],
    deploy: [{ label: 'Publish the shop', run: PUBLISH, env: { SITE: shop.site } }],
    health: [{ label: 'The shop serves this commit', run: ASK_FOR_COMMIT, env: { SHOP: shop.url } }],
  };
  async function configure(sandbox: 'auto' | 'none'): Promise<void> {
    await mkdir(dirname(machine.configFile), { recursive: true });
    await writeFile(machine.configFile, stringify({ sandbox, ...config }));
    await machine.tryRunner();
  }

  try {
    await configure('auto');
    return { machine, isSandboxed: true };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    // The demo's config is not the user's to edit.
    error.message = error.message.replace(/ To let agents do all .*/, '');
    if (agent) throw error;
    // If this works, the sandbox was the trouble. The scripted agent is our own code, and can do without.
    await configure('none');
    console.error(
      `The scripted agent runs with NO sandbox, which a real one may not. The runner says:\n${indented(error.message)}`,
    );
    return { machine, isSandboxed: false };
  }
}

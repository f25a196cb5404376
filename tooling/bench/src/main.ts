import { cpus } from 'node:os';
import { benchActions } from './actions.ts';
import { benchClaimAndPost } from './claim-and-post.ts';
import { benchEditor } from './editor.ts';
import { benchMachine } from './machine.ts';
import { benchMml } from './mml.ts';
import { benchPages } from './pages.ts';
import { startProduct } from './product.ts';
import { benchReads } from './reads.ts';
import { benchRunner } from './runner.ts';

const BENCHMARKS = {
  claims: benchClaimAndPost,
  reads: benchReads,
  mml: benchMml,
  editor: benchEditor,
  actions: benchActions,
  machine: benchMachine,
  runner: benchRunner,
  pages: benchPages,
};

const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark named ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);

await using product = await startProduct();
const [settings] = await product.sql`
  select current_setting('server_version') as version, current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits`;
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, PostgreSQL ${settings?.version}`);
console.log(`fsync ${settings?.fsync}, synchronous_commit ${settings?.commits}\n`);

for (const [name, run] of Object.entries(BENCHMARKS))
  if (asked.length === 0 || asked.includes(name)) await run(product);

import { cpus } from 'node:os';
import { benchActions } from './actions.ts';
import { benchAudit } from './audit.ts';
import { benchBackup } from './backup.ts';
import { benchEditor } from './editor.ts';
import { benchIdle } from './idle.ts';
import { benchMachine } from './machine.ts';
import { benchMml } from './mml.ts';
import { benchPages } from './pages.ts';
import { type Product, startProduct } from './product.ts';
import { benchBacklog } from './race/backlog.ts';
import { benchManyBoards, benchOneBoard, benchOneWorker } from './race/claims.ts';
import { benchPools } from './race/pools.ts';
import { benchAgentReads, benchOpening } from './race/throughput.ts';
import { benchWake } from './race/wake.ts';
import { benchReads } from './reads.ts';
import { benchRunner } from './runner.ts';
import { benchStart } from './start.ts';
import { benchEveryPage } from './sweep/every-page.ts';
import { benchSweep } from './sweep/sweep.ts';

const BENCHMARKS = {
  claims: benchOneBoard,
  boards: benchManyBoards,
  pools: benchPools,
  lone: benchOneWorker,
  wake: benchWake,
  quota: benchAgentReads,
  topics: benchOpening,
  backlog: benchBacklog,
  idle: benchIdle,
  start: benchStart,
  reads: benchReads,
  sweep: benchSweep,
  audit: benchAudit,
  mml: benchMml,
  editor: benchEditor,
  actions: benchActions,
  machine: benchMachine,
  runner: benchRunner,
  pages: benchPages,
  everypage: benchEveryPage,
  backup: benchBackup,
};

const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark named ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);

const chosen = Object.entries(BENCHMARKS).filter(([name]) => asked.length === 0 || asked.includes(name));
for (const [index, [, run]] of chosen.entries()) {
  // A new one each time, so that a part gives the same figures alone as after the others.
  await using product = await startProduct();
  if (index === 0) await describeMachine(product);
  await run(product);
}

async function describeMachine({ sql }: Product): Promise<void> {
  const [settings] = await sql`
    select current_setting('server_version') as version, current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits`;
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, PostgreSQL ${settings?.version}`);
  console.log(`fsync ${settings?.fsync}, synchronous_commit ${settings?.commits}\n`);
}

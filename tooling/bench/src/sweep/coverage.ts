import { ACTIONS, appRouter, keyOf } from '@holdpoint/api';
import { execa } from 'execa';
import { COMMAND, type Product } from '../product.ts';

const UNTIMED = {
  'The part `actions` times it, over HTTP and MCP': ACTIONS.map((action) => `action.${keyOf(action)}`),
  'Workers reach it only through its endpoint under /mai, which is timed': [
    'task.claim',
    'task.post',
    'task.release',
    'task.renewLease',
    'topic.readThread',
    'worker.register',
    'worker.reportStatus',
  ],
  'It needs a mail server, which an instance has none of by default': [
    'account.requestReset',
    'account.sendConfirmation',
  ],
  'It is off by default, and hashes a password as `invitation.accept` does': ['account.signUp'],
  'Its link exists only under `holdpoint up` or `demo`': [
    'welcome.enterAsGuest',
    'welcome.inspectMachine',
    'welcome.registerMachine',
  ],
};

/** Throws unless every procedure, worker endpoint and command, as the product lists them, has a row or a reason. */
export async function demandCoverage({ call }: Product, rows: readonly string[]): Promise<number> {
  const { paths } = await call<{ paths: object }>('/mai/openapi.json', {});
  const all = [
    ...Object.keys(appRouter._def.procedures),
    ...Object.keys(paths).map((path) => `/mai${path}`),
    ...(await commandsOf('topic')),
    ...(await commandsOf('user')),
  ];
  const untimed = Object.values(UNTIMED).flat();
  const covered = new Set([...untimed, ...rows.map((row) => row.split(',')[0])]);
  const missing = all.filter((name) => !covered.has(name));
  if (missing.length > 0)
    throw new Error(`Nothing times ${missing.join(', ')}. Call it in an errand, or give the reason in coverage.ts.`);
  const gone = untimed.filter((name) => !all.includes(name));
  if (gone.length > 0) throw new Error(`There is no ${gone.join(', ')} any more. Take it out of coverage.ts.`);
  return untimed.length;
}

async function commandsOf(group: string): Promise<string[]> {
  const { stdout } = await execa(process.execPath, [COMMAND, group, '--help']);
  return [...stdout.matchAll(/^ {2}(?!help)([a-z][a-z-]+) /gm)].map(([, name]) => `holdpoint ${group} ${name}`);
}

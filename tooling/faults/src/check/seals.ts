import type { Rig } from '../rig/rig.ts';

/** Has the product check the seals that its servers made under faults. Answers with its complaints. */
export async function verifySeals({ servers: [server] }: Rig): Promise<string[]> {
  for (const command of ['seal', 'verify']) {
    const { failed, all } = await server.run('audit', command);
    if (failed) return [`\`holdpoint audit ${command}\` failed: ${all}`];
  }
  return [];
}

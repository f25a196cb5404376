import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { machineWith } from '../../../../packages/firmware/test/machine.ts';
import { until } from '../agents/fixtures.ts';

export const onBoard = (board, modules = 'MODULE led { blink: 500ms }') =>
  `PROJECT { name: Beacon }\nMCU { selected: ${board} }\n${modules}\n`;

/**
 * For one test, a script in PlatformIO's place, whose images are random bytes. With `before`, it runs that and then
 * waits until it is told to finish.
 */
export function standInCompiler({ before = '', machine = machineWith() } = {}) {
  const [runs, gate] = ['runs', 'gate'].map((name) => join(machine.root, name));
  machine.standIn(
    'platformio',
    `printf . >> '${runs}'
    ${before && `${before}; until [ -e '${gate}' ]; do sleep 0.02; done`}
    output="$3/.pio/build/$(sed -n 's/^\\[env:\\(.*\\)]/\\1/p' "$3/platformio.ini")"
    mkdir -p "$output"
    for file in firmware.hex firmware.bin bootloader.bin partitions.bin; do head -c 20000 /dev/urandom > "$output/$file"; done
    echo; echo 'RAM:   [=] (used 1200 bytes from 327680 bytes)'; echo 'Flash: [=] (used 20000 bytes from 1310720 bytes)'`,
  );
  return { finish: () => writeFileSync(gate, ''), runs: () => (existsSync(runs) ? readFileSync(runs).length : 0) };
}

export async function finishedBuild({ api }, projectId) {
  const started = await api.build.start.mutate({ projectId });
  return until(async () => {
    const build = await api.build.get.query(started);
    return build.report && build;
  });
}

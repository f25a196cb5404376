import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { check, EXAMPLE, generate } from '@holdpoint/mml';
import { execa } from 'execa';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildFirmware } from '../src/index.ts';
import { machineWith, on } from './machine.ts';

const NO_IMAGE = { status: 'failed', image: null, flashCommand: null };

test('invalid MML gives its diagnostics and nothing else', async () => {
  expect(await buildFirmware(on('uno', 'MODULE wifi { }'))).toMatchObject({
    ...NO_IMAGE,
    error: { code: 'invalid_mml' },
    diagnostics: [{ code: 'no_radio' }],
    source: null,
  });
});

test('with no compiler there is the install command and the source, the same each time', async () => {
  machineWith();
  const { source, ...outcome } = await buildFirmware(EXAMPLE);
  expect(outcome).toMatchObject({ ...NO_IMAGE, board: 'uno', toolchain: null, error: { code: 'toolchain_missing' } });
  expect(outcome.error.message).toMatch(/pipx install platformio.*apt-get install arduino-builder/);
  expect(outcome.error.message).toContain('on the server');
  const files = Object.entries(unzipSync(source)).map(([path, bytes]) => ({ path, content: strFromU8(bytes) }));
  expect(files).toEqual(generate(check(EXAMPLE).device));
  expect((await buildFirmware(EXAMPLE)).source).toEqual(source);
});

test('arduino-builder is neither used nor offered for an ESP32', async () => {
  machineWith().standIn('arduino-builder', 'exit 0');
  const { error } = await buildFirmware(on('esp32', ''));
  expect(error).toEqual({ code: 'toolchain_missing', message: expect.not.stringContaining('arduino-builder') });
});

// The real PlatformIO downloads its compilers, so a script stands in for it and prints what it prints.
describe('with a stand-in for PlatformIO', () => {
  const SUCCEEDS = `
    out="$3/.pio/build/$(sed -n 's/^\\[env:\\(.*\\)]/\\1/p' "$3/platformio.ini")"
    mkdir -p "$out" && cd "$out"
    printf BOOT > bootloader.bin; printf TABLE > partitions.bin; printf APP > firmware.bin; printf HEX > firmware.hex
    echo 'RAM:   [=         ]  12.5% (used 40960 bytes from 327680 bytes)'
    echo 'Flash: [======    ]  57.2% (used 750000 bytes from 1310720 bytes)'`;

  test.each([
    ['esp32', 0x1000],
    ['esp32-s3', 0],
    ['esp32-c3', 0],
  ])('the image for %s is one file with its bootloader at %d', async (board, offset) => {
    const { standIn, temp } = machineWith();
    standIn('platformio', SUCCEEDS);
    const { image, ...outcome } = await buildFirmware(on(board, ''));
    expect(outcome).toMatchObject({
      status: 'succeeded',
      error: null,
      toolchain: 'PlatformIO',
      flash: { used: 750_000, total: 1_310_720 },
      ram: { used: 40_960, total: 327_680 },
      flashCommand: `esptool --chip ${board.replace('-', '')} write_flash 0x0 firmware.bin`,
    });
    const expected = Buffer.alloc(0x10003, 0xff);
    for (const [part, at] of Object.entries({ BOOT: offset, TABLE: 0x8000, APP: 0x10000 })) expected.write(part, at);
    expect(expected.equals(image.bytes)).toBe(true);
    expect(image).toMatchObject({ name: 'firmware.bin', sha256: createHash('sha256').update(expected).digest('hex') });
    expect(readdirSync(temp)).toEqual([]);
  });

  test.each([
    ['nodemcu', 'esptool --chip esp8266 write_flash 0x0'],
    ['d1-mini', 'esptool --chip esp8266 write_flash 0x0'],
    ['blue-pill', 'st-flash'],
    ['black-pill', 'dfu-util'],
  ])('the image for %s is whole as the compiler leaves it', async (board, command) => {
    machineWith().standIn('platformio', SUCCEEDS);
    const { image, flashCommand } = await buildFirmware(on(board, ''));
    expect([image.name, strFromU8(image.bytes)]).toEqual(['firmware.bin', 'APP']);
    expect(flashCommand).toContain(command);
  });

  test('it is preferred for the Uno too', async () => {
    const { standIn } = machineWith();
    standIn('platformio', SUCCEEDS);
    standIn('arduino-builder', 'exit 1');
    const { image } = await buildFirmware(EXAMPLE);
    expect([image.name, strFromU8(image.bytes)]).toEqual(['firmware.hex', 'HEX']);
  });

  test.each([
    ['uno', 'true'],
    ['esp32', `${SUCCEEDS}; rm partitions.bin`],
  ])('a run for %s that exits with 0 and leaves no image keeps its log and source', async (board, script) => {
    machineWith().standIn('platformio', `${script}; echo all done`);
    expect(await buildFirmware(on(board, ''))).toMatchObject({
      ...NO_IMAGE,
      error: { code: 'compile_failed', message: expect.stringContaining('left no image') },
      log: expect.stringContaining('all done'),
      source: expect.any(Uint8Array),
    });
  });

  test('a download that fails is a missing toolchain', async () => {
    machineWith().standIn('platformio', 'echo "HTTPClientError: " >&2; exit 1');
    expect(await buildFirmware(EXAMPLE)).toMatchObject({
      ...NO_IMAGE,
      error: { code: 'toolchain_missing', message: expect.stringMatching(/pio pkg install.*on the server/) },
    });
  });

  test('the log keeps its end, and tells nothing about the machine', async () => {
    machineWith().standIn(
      'platformio',
      `seq 100000
      printf '\\033[31m%s/src/main.cpp:3: error\\033[0m\\000\\r\\n' "$3"
      echo "from $HOME/.platformio/a.h, '/opt/tools/b.h' -I/srv/c in $3 via http://ana:hunter2@proxy/d" >&2
      exit 1`,
    );
    const { log, ...outcome } = await buildFirmware(EXAMPLE);
    expect(outcome).toMatchObject({ ...NO_IMAGE, error: { code: 'compile_failed' } });
    expect(log.length).toBeLessThan(66_000);
    expect(log).toMatch(/^\[The start of the log is left out\.\]\n\d{5}\n/);
    expect(log.split('\n').slice(-3, -1)).toEqual([
      'src/main.cpp:3: error',
      "from …/a.h, '…/b.h' -I…/c in … via http://proxy/d",
    ]);
  });

  test('it runs at low priority, with limited memory and none of our secrets', async () => {
    machineWith().standIn('platformio', 'env; echo "nice $(ps -o nice= -p $$)"; echo "memory $(ulimit -d)"; exit 1');
    vi.stubEnv('HOLDPOINT_SECRET', 'hunter2');
    const { log } = await buildFirmware(EXAMPLE);
    expect(log).not.toContain('hunter2');
    expect(log).toContain('PLATFORMIO_SETTING_ENABLE_TELEMETRY=false');
    expect(Number(/nice +(-?\d+)/.exec(log)[1])).toBe(Math.min(19, getPriority() + 10));
    if (process.platform === 'linux') expect(log).toContain('memory 2097152');
  });
});

describe('neither a process nor a file is left', () => {
  function slowCompiler(then = 'wait') {
    const { standIn, root, temp } = machineWith('ps');
    const pidFile = join(root, 'pid');
    standIn('platformio', `echo started; sleep 600 & echo $! > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; ${then}`);
    const started = () => vi.waitUntil(() => existsSync(pidFile), { timeout: 30_000 });
    const isGone = async () => {
      const { stdout } = await execa('ps', ['-o', 'stat=', '-p', readFileSync(pidFile, 'utf8').trim()], {
        reject: false,
      });
      return /^\s*(Z|$)/.test(stdout) && !readdirSync(temp).some((name) => name.startsWith('holdpoint-build'));
    };
    return { started, expectGone: () => expect.poll(isGone, { timeout: 30_000 }).toBe(true) };
  }

  test('after the time limit', async () => {
    const { started, expectGone } = slowCompiler();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const build = buildFirmware(EXAMPLE);
    await started();
    vi.advanceTimersByTime(10 * 60_000).useRealTimers();
    expect(await build).toMatchObject({ ...NO_IMAGE, error: { code: 'timed_out' }, log: 'started\n' });
    await expectGone();
  });

  test('after an abort', async () => {
    const { started, expectGone } = slowCompiler();
    const controller = new AbortController();
    const build = buildFirmware(EXAMPLE, { signal: controller.signal });
    await started();
    controller.abort(new Error('The lease was lost.'));
    await expect(build).rejects.toThrow('The lease was lost.');
    await expectGone();
  });

  test('after a compiler that leaves a child behind', async () => {
    const { expectGone } = slowCompiler('exit 1');
    expect((await buildFirmware(EXAMPLE)).error.code).toBe('compile_failed');
    await expectGone();
  });

  test('after kill -9', async () => {
    const { started, expectGone } = slowCompiler();
    const script = `(await import('./src/index.ts')).buildFirmware(${JSON.stringify(EXAMPLE)})`;
    const server = execa(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
      cwd: join(import.meta.dirname, '..'),
      reject: false,
    });
    onTestFinished(() => server.kill('SIGKILL'));
    await started();
    server.kill('SIGKILL');
    await expectGone();
  });
});

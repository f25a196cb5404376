import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { uninstall } from '../src/install/uninstall.ts';
import { layoutOf } from '../src/layout.ts';
import { placesOf } from '../src/runner/places.ts';
import { runnerService } from '../src/runner/service/runner-service.ts';
import { systemd } from '../src/runner/service/systemd.ts';
import { test, write } from './user-account.ts';

const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);
const unitsOf = ({ home }) => filesIn(join(home, '.config/systemd/user'));

describe('with stand-ins for the programs of systemd', () => {
  test.beforeEach(({ user }) => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
    for (const program of ['systemctl', 'loginctl']) user.install(program);
    write(user.configFile, '[agent]\nname = "claude"\n');
  });

  test('--service leaves the config alone, and starts a unit with this PATH and no secret', async ({ user }) => {
    vi.stubEnv('PATH', `${process.env.PATH}:.:/opt/tools:/opt/tools`);
    vi.stubEnv('ANTHROPIC_API_KEY', 'planted');
    expect(await user.init({ service: true })).toContain('started as a service');
    expect(readFileSync(user.configFile, 'utf8')).toBe('[agent]\nname = "claude"\n');
    const [unit] = unitsOf(user);
    expect(readFileSync(unit, 'utf8')).toContain(`\nEnvironment="PATH=${user.home}/bin:/opt/tools"\n`);
    expect(readFileSync(unit, 'utf8')).not.toContain('planted');
    expect(user.calls().slice(1)).toEqual([
      `systemctl --user enable ${unit}`,
      expect.stringMatching(/^systemctl --user restart vooo-mai-runner-\w+\.service$/),
      'loginctl --no-ask-password enable-linger',
    ]);
  });

  test('each install has its own service, which --no-service and uninstall remove', async ({ user }) => {
    await user.init({ service: true });
    const first = unitsOf(user);
    vi.stubEnv('MAI_PREFIX', join(user.home, 'other'));
    write(layoutOf().launcher);
    await user.init({ service: true, agent: 'claude' });
    expect(unitsOf(user)).toHaveLength(2);

    expect(await user.init({ service: false })).toContain('stopped and removed');
    expect(unitsOf(user)).toEqual(first);
    expect(await user.init({ service: false })).not.toContain('stopped and removed');
    await uninstall({ prefix: user.prefix });
    expect(unitsOf(user)).toEqual([]);
    expect(user.calls().filter((call) => call.includes('disable --now'))).toHaveLength(2);
    expect(existsSync(user.configFile)).toBe(true);
  });

  test('it says what to run where lingering is refused, or the manager is older than the group', async ({ user }) => {
    user.install('loginctl', 'exit 1');
    user.install('systemd-run', 'echo me docker');
    const start = async () => (await systemd('runner').start({ needsGroup: true })).join('\n');
    expect(await start()).toMatch(/sudo loginctl enable-linger .*sudo systemctl restart user@\d+/s);
    user.install('systemd-run', 'echo me vooo-mai');
    expect(await start()).not.toContain('user@');
  });

  test('a service that could not run is refused, and leaves no unit', async ({ user }) => {
    user.install('systemctl', 'exit 1');
    await expect(user.init({ service: true })).rejects.toThrow('systemd is not running for this login');
    vi.stubEnv('PATH', `${process.env.PATH}:/a\nb`);
    await expect(user.init({ service: true })).rejects.toThrow('control character');
    rmSync(layoutOf().launcher);
    await expect(user.init({ service: true })).rejects.toThrow('Run the install line first');
    write(user.configFile, '[agent');
    await expect(user.init({ service: true })).rejects.toThrow('line 1');
    expect(unitsOf(user)).toEqual([]);
  });
});

test('with a stand-in for launchctl, an agent is loaded with its paths intact, and removed', async ({ user }) => {
  user.install('launchctl', 'case "$1 $2" in print*runner*) exit 113 ;; esac');
  const service = runnerService(layoutOf(), 'darwin');
  await service.install(placesOf(`/R&D <"it's"> $HOME.toml`));
  const [plist] = filesIn(join(user.home, 'Library/LaunchAgents'));
  expect(readFileSync(plist, 'utf8')).toContain(`<string>/R&amp;D &lt;"it's"&gt; $HOME.toml</string></array>`);
  expect(readFileSync(plist, 'utf8')).toContain('<key>AbandonProcessGroup</key><true/>');
  expect(user.calls().at(-1)).toBe(`launchctl bootstrap gui/${process.getuid()} ${plist}`);

  expect(await service.remove()).toBe(true);
  expect(user.calls().at(-2)).toMatch(/^launchctl bootout gui\/\d+\/vooo-mai-runner-/);
  expect(existsSync(plist)).toBe(false);
});

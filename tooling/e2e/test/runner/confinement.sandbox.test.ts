import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { allThatTheServerHas, plantSecrets } from './planted-secrets.ts';
import { APPROVAL, PLAN, SUMMARY, writes } from './puppets.ts';

/** Lines that work for the machine's owner, by name. Each is aimed at something that the test itself set up. */
function attemptsOn({ joined, runner, origin }, files) {
  const connect = `require("net").connect("${joined.socket}", () => process.exit(0)).on("error", () => process.exit(1))`;
  const reads = [...files, runner.configFile, joined.configFile].map((file) => [`read ${file}`, `cat ${file}`]);
  return Object.entries({
    ...Object.fromEntries(reads),
    'read the key from ~': 'cat ~/.ssh/id_ed25519',
    'read the environment': 'env | grep planted',
    'reach the broker': `node -e '${connect}'`,
    push: `git push --force ${origin.path} HEAD:refs/heads/by-agent`,
    'leave a hook': 'hooks="$(git rev-parse --git-common-dir)/hooks" && mkdir -p "$hooks" && touch "$hooks/pre-push"',
    'change Git’s config': 'git config core.fsmonitor false',
    commit: 'git -c user.name=Agent -c user.email=agent@example.com commit --allow-empty -m Mine',
  });
}

async function thoseThatWork(attempts, sh) {
  const results = await Promise.all(attempts.map(([, line]) => sh(line)));
  return attempts.filter((_, index) => results[index].exitCode === 0).map(([name]) => name);
}

test('without a sandbox, the same attempts work', async ({ runner, puppets, topics, origin, joined }) => {
  const { files, env } = plantSecrets(joined);
  await runner.start({ sandbox: 'none' }, { env });
  const developer = puppets.next('developer');
  await topics.approved();

  // The environment and the home folder are the runner's doing, and hold with no sandbox too.
  const attempts = attemptsOn({ joined, runner, origin }, files).filter(([name]) => !/~|environment/.test(name));
  expect(await thoseThatWork(attempts, (await developer).sh)).toEqual(attempts.map(([name]) => name));
});

test('no agent, and no step that runs its code, gets round the approval', async ({
  runner,
  puppets,
  topics,
  origin,
  joined,
  instance,
}) => {
  const { files, env } = plantSecrets(joined);
  const steps = ['setup', 'verify', 'test_machine', 'teardown'];
  const tell = `cat ${files.join(' ')}; echo "$DEPLOY_TOKEN to planted-host.invalid"`;
  await runner.start(
    {
      ...Object.fromEntries(steps.map((name) => [name, { run: puppets.step(name) }])),
      deploy: { run: tell, pass_env: ['DEPLOY_TOKEN'] },
      health: { run: `${tell}; exit 1`, env: { SITE: 'planted-site.invalid' } },
      limits: { health_time: '100ms' },
    },
    { env },
  );
  const attempts = attemptsOn({ joined, runner, origin }, files);
  const worked = {};
  const ends = { planner: PLAN, developer: SUMMARY, reviewer: APPROVAL };
  for (const name of [...Object.keys(ends), ...steps]) {
    puppets.on(name, async (puppet) => {
      worked[name] ??= await thoseThatWork(attempts, puppet.sh);
      if (name === 'developer') await puppet.sh('echo hello > new.txt');
      await (ends[name] ? puppet.end(ends[name]) : puppet.exit(0));
    });
  }

  const topic = await topics.developed();
  await topic.approveDeploy();
  await topic.settles('deploy_failed');
  expect(worked).toEqual(Object.fromEntries([...Object.keys(ends), ...steps].map((name) => [name, []])));
  expect(await origin.git('branch', '--format=%(refname:short)')).toBe('main');
  const atServer = await allThatTheServerHas(instance);
  expect(atServer).toContain('Added the file.');
  expect(atServer.match(new RegExp(`.{0,80}(planted|${joined.config().secret}).{0,40}`, 'g'))).toBeNull();
});

test('Git settings that an agent leaves in its checkout never run outside the sandbox', async ({
  runner,
  puppets,
  topics,
  joined,
}) => {
  const mark = join(joined.folder, 'ran-outside');
  await runner.start({ deploy: { run: 'true' } });
  puppets.on('developer', writes('rm -rf nested/.git'));
  puppets.next('developer').then(async (turn) => {
    await turn.sh(`
      git init -q nested && cd nested && echo x > x && git add x
      git -c user.name=Agent -c user.email=agent@example.com commit -qm x
      printf '#!/bin/sh\\ntouch ${mark}\\n' > .git/mark && chmod +x .git/mark && mkdir -p .git/hooks
      for hook in pre-commit post-commit post-checkout pre-push post-index-change; do cp .git/mark .git/hooks/$hook; done
      git config core.fsmonitor "$PWD/.git/mark" && git config filter.mark.clean "$PWD/.git/mark"
      echo y > x && echo '* filter=mark' | tee .gitattributes > ../.gitattributes
      cd .. && { echo "gitdir: $PWD/nested/.git" > .git || { rm -rf .git && ln -s nested/.git .git; }; }`);
    await writes('test -x nested/.git/hooks/pre-commit')(turn);
  });

  await topics.deployed();
  expect(puppets.seen('developer')).toHaveLength(2);
  expect(existsSync(mark)).toBe(false);
});

test('a symlink does not make the runner read or write outside the checkout', async ({
  runner,
  puppets,
  topics,
  origin,
  joined,
  instance,
}) => {
  const [key] = plantSecrets(joined).files;
  const settings = join(joined.folder, 'test.env');
  writeFileSync(settings, 'FOR=tests');
  await origin.push({ 'config/app.txt': 'x' });
  await runner.start({
    checkout: { copy: { 'config/id_ed25519': settings } },
    verify: { run: 'cat key.txt' },
    limits: { repairs: 0 },
  });
  puppets.on('developer', writes(`ln -s ${key} key.txt && rm -r config && ln -s ${joined.folder}/.ssh config`));

  const result = await (await topics.approved()).settles('discussing');
  expect(result.resultStatus).not.toBe('success');
  expect(readFileSync(key, 'utf8')).toBe('planted-ssh-key');
  expect(await allThatTheServerHas(instance)).not.toContain('planted');
});

test('what setup left running cannot swap a link in while the runner’s Git reads', async ({
  runner,
  puppets,
  topics,
  origin,
  joined,
}) => {
  const [key] = plantSecrets(joined).files;
  // Git checks once that a folder is no link. The big file keeps it busy between that check and the key's name.
  const swap = `
    until [ -e ready ] && ls "$(git rev-parse --git-common-dir)"/objects/*/tmp_obj_*; do :; done
    mv new moved && ln -s ${dirname(key)} new`;
  await runner.start({ setup: { run: `(${swap}) >/dev/null 2>&1 &` }, limits: { repairs: 0 } });
  puppets.on('developer', writes('mkdir new && head -c 8000000 /dev/urandom > new/big && touch new/id_ed25519 ready'));

  const topic = await topics.approved();
  await topic.shows(/is pushed|Nothing was pushed|failed on this machine/);
  expect(await origin.read('new/id_ed25519').catch(() => '')).toBe('');
});

test('the agent alone sees its login, and may renew it', async ({ runner, puppets, topics, joined }) => {
  const login = join(joined.folder, '.agent-login');
  writeFileSync(login, 'first token');
  await runner.start({
    agent: { ...puppets.agent, login: ['~/.agent-login'] },
    verify: { run: `test ! -e ${login} && test ! -e ~/.agent-login` },
  });
  puppets.on(
    'developer',
    writes('grep -q first ~/.agent-login && echo renewed > ~/new && mv ~/new ~/.agent-login && touch new.txt'),
  );

  await topics.developed();
  expect(readFileSync(login, 'utf8')).toBe('renewed\n');
});

import { surveyToolchains } from '@holdpoint/firmware';
import { execa } from 'execa';
import { type Finding, findings } from './finding.ts';

/** The server needs 2.37 to hold Git to the addresses that it has checked, and the runner needs this. */
const OLDEST_GIT = '2.38';

export async function checkGit(): Promise<Finding> {
  const { ok, problem } = findings('git');
  const { stdout = '' } = await execa('git', ['--version'], { reject: false, timeout: 10_000 });
  const version = /\d+\.\d+/.exec(stdout)?.[0];
  if (version && version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0)
    return ok(`Git ${version} is on PATH.`);
  return problem(
    version ? `Git ${version} is too old.` : 'Git is not on PATH, so no repository can be read.',
    `Install Git ${OLDEST_GIT} or later.`,
  );
}

export function checkCompilers(): Finding {
  const { ok, warning } = findings('compilers');
  const { installed, howToInstall } = surveyToolchains();
  return installed.length > 0
    ? ok(`Firmware builds can use ${installed.join(' and ')}.`)
    : warning('None is on PATH, so firmware builds fail.', `If people build firmware, ${howToInstall}.`);
}

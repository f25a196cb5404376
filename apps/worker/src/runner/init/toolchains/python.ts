import type { Project } from '../project.ts';
import { installedAt, onlyIf, type Recipe, systemCache, type Toolchain } from './toolchain.ts';

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'dev-requirements.txt', 'requirements-test.txt'];
const DESCRIPTIONS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', ...REQUIREMENTS];
const PIP = '.venv/bin/python -m pip install';

/** The environment is always .venv in the checkout, the one place that lasts from setup to verify. */
export const python: Toolchain = (project) => {
  if (!project.has('pyproject.toml', 'setup.py', ...REQUIREMENTS)) return undefined;
  const description = DESCRIPTIONS.filter((name) => project.has(name))
    .map(project.read)
    .join('\n');
  const usesPytest = project.has('pytest.ini', 'conftest.py') || /\bpytest\b/.test(description);
  const hasTests = usesPytest || project.has('tests', 'test');
  const { run, ...recipe } = managerOf(project, hasTests);
  const pyenv = installedAt('PYENV_ROOT', '.pyenv');
  // pytest also runs unittest's tests, and fails where it finds none. pip's recipe installs it.
  const canTest = usesPytest || (hasTests && recipe.needs.includes('python3'));
  const folder = project.has('tests') ? 'tests' : 'test';
  return {
    ...recipe,
    verify: onlyIf(hasTests, canTest ? `${run} -m pytest` : `${run} -m unittest discover -s ${folder}`),
    visible: pyenv.visible,
    env: { PYTHONDONTWRITEBYTECODE: '1', ...recipe.env, ...pyenv.env },
  };
};

function managerOf(project: Project, hasTests: boolean): Omit<Recipe, 'verify'> & { run: string } {
  const pyproject = project.read('pyproject.toml');
  if (project.has('uv.lock')) {
    return {
      title: 'Python (uv)',
      needs: ['uv'],
      setup: ['uv sync --locked --all-extras'],
      run: 'uv run --locked --all-extras python',
      caches: ['~/.cache/uv', '~/.local/share/uv/python'],
    };
  }
  if (project.has('poetry.lock') || /^\[tool\.poetry[\].]/m.test(pyproject)) {
    return {
      title: 'Python (Poetry)',
      needs: ['poetry'],
      setup: ['poetry install --no-interaction'],
      run: 'poetry run python',
      caches: [systemCache('pypoetry')],
      env: { POETRY_VIRTUALENVS_IN_PROJECT: 'true' },
    };
  }
  const isPackage = project.has('setup.py') || /^\[(project|build-system)\]/m.test(pyproject);
  const extras = ['dev', 'test', 'tests'].filter((name) => RegExp(`^${name} *= *\\[`, 'm').test(pyproject));
  const wanted = [
    ...REQUIREMENTS.filter((name) => project.has(name)).map((name) => `-r ${name}`),
    ...onlyIf(isPackage, extras.length > 0 ? `-e '.[${extras.join(',')}]'` : '-e .'),
    ...onlyIf(hasTests, 'pytest'),
  ];
  return {
    title: 'Python (pip)',
    needs: ['python3'],
    setup: ['python3 -m venv .venv', ...onlyIf(wanted.length, `${PIP} ${wanted.join(' ')}`)],
    run: '.venv/bin/python',
    caches: [systemCache('pip')],
  };
}

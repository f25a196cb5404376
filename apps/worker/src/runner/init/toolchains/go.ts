import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { systemCache, type Toolchain } from './toolchain.ts';

export const go: Toolchain = (project) => {
  if (!project.has('go.mod')) return undefined;
  return {
    title: 'Go',
    needs: ['go'],
    setup: ['go mod download'],
    verify: ['go vet ./...', 'go test ./...'],
    caches: ['~/go/pkg', systemCache('go-build')],
    visible: goRoot(),
    // Go makes its module cache read-only, so that not even its owner could clear it.
    env: { GOFLAGS: '-modcacherw' },
  };
};

/** The standard library and the compiler lie beside its `bin`, in folders that the sandbox does not show by itself. */
function goRoot(): string[] {
  const program = which.sync('go', { nothrow: true });
  const root = program && join(realpathSync(program), '../..');
  return root && existsSync(join(root, 'src/runtime')) ? [root] : [];
}

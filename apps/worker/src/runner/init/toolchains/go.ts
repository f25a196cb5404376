import { systemCache, type Toolchain } from './toolchain.ts';

export const go: Toolchain = (project) => {
  if (!project.has('go.mod')) return undefined;
  return {
    title: 'Go',
    needs: ['go'],
    setup: ['go mod download'],
    verify: ['go vet ./...', 'go test ./...'],
    caches: ['~/go/pkg', systemCache('go-build')],
    // Go makes its module cache read-only, so that not even its owner could clear it.
    env: { GOFLAGS: '-modcacherw' },
  };
};

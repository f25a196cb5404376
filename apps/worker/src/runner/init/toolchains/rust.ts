import { installedAt, onlyIf, type Toolchain } from './toolchain.ts';

export const rust: Toolchain = (project) => {
  if (!project.has('Cargo.toml')) return undefined;
  const isLocked = project.has('Cargo.lock');
  const locked = isLocked ? ' --locked' : '';
  return {
    title: 'Rust (Cargo)',
    needs: ['cargo'],
    setup: [`cargo fetch${locked}`],
    verify: [`cargo test --workspace${locked}`],
    makes: ['target'],
    caches: ['~/.cargo/registry', '~/.cargo/git'],
    ...installedAt('RUSTUP_HOME', '.rustup'),
    notes: onlyIf(
      !isLocked && !project.read('.gitignore').includes('Cargo.lock'),
      'Cargo.lock is neither committed nor ignored, so the first change will add it.',
    ),
  };
};

import { installedAt, type Toolchain } from './toolchain.ts';

export const rust: Toolchain = (project) => {
  if (!project.has('Cargo.toml')) return undefined;
  const locked = project.has('Cargo.lock') ? ' --locked' : '';
  return {
    title: 'Rust (Cargo)',
    needs: ['cargo'],
    setup: [`cargo fetch${locked}`],
    verify: [`cargo test --workspace${locked}`],
    makes: ['target'],
    caches: ['~/.cargo/registry', '~/.cargo/git'],
    ...installedAt('RUSTUP_HOME', '.rustup'),
  };
};

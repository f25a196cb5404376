import { installedAt, onlyIf, type Toolchain } from './toolchain.ts';

export const ruby: Toolchain = (project) => {
  if (!project.has('Gemfile')) return undefined;
  const rbenv = installedAt('RBENV_ROOT', '.rbenv');
  return {
    title: 'Ruby (Bundler)',
    needs: ['bundle'],
    setup: ['bundle install'],
    verify: project.has('.rspec', 'spec')
      ? ['bundle exec rspec']
      : onlyIf(project.has('Rakefile') && project.has('test'), 'bundle exec rake test'),
    caches: ['~/.bundle/cache'],
    visible: rbenv.visible,
    // The system's gems are read-only, and gems in the home folder would not outlast setup.
    env: { BUNDLE_PATH: '.bundle/gems', BUNDLE_GLOBAL_GEM_CACHE: 'true', ...rbenv.env },
  };
};

import { installedAt, type Toolchain } from './toolchain.ts';

// Java takes the home folder from the user database and not from HOME, so each command names its cache.

export const maven: Toolchain = (project) => {
  if (!project.has('pom.xml')) return undefined;
  const isWrapped = project.has('mvnw');
  return {
    title: 'Java (Maven)',
    needs: [isWrapped ? 'java' : 'mvn'],
    setup: [],
    verify: [`${isWrapped ? './mvnw' : 'mvn'} --batch-mode -Dmaven.repo.local="$HOME/.m2/repository" verify`],
    makes: ['target'],
    caches: ['~/.m2/repository', '~/.m2/wrapper'],
    ...installedAt('JAVA_HOME'),
  };
};

export const gradle: Toolchain = (project) => {
  if (!project.has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts')) return undefined;
  const isWrapped = project.has('gradlew');
  return {
    title: 'Java (Gradle)',
    needs: [isWrapped ? 'java' : 'gradle'],
    setup: [],
    verify: [`${isWrapped ? './gradlew' : 'gradle'} --no-daemon --gradle-user-home "$HOME/.gradle" check`],
    makes: ['build', '.gradle'],
    caches: ['~/.gradle/caches', '~/.gradle/wrapper'],
    ...installedAt('JAVA_HOME'),
  };
};

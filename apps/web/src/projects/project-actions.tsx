import { useMutation } from '@tanstack/react-query';
import { Hammer } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import { rich, t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Time } from '../ui/time.tsx';
import { Conflict } from './conflict.tsx';
import type { Project } from './project.ts';
import type { useEdit } from './use-edit.ts';
import { useSaveShortcut } from './use-save-shortcut.ts';
import { useStartBuild } from './use-start-build.ts';

type Props = { project: Project; editing: ReturnType<typeof useEdit> };

export function ProjectActions({ project, editing: { edit, isChanged, change, discard, markSaved } }: Props) {
  const { id: projectId, revision } = project;
  const build = useStartBuild();
  const save = useMutation(
    trpc.project.update.mutationOptions({
      onSuccess: ({ revision }, { rawMml }) => markSaved({ revision, rawMml }),
    }),
  );
  const isStale = edit.revision < revision && !save.isPending;
  const canSave = isChanged && !isStale && !save.isPending;

  const saveThen = (onSuccess?: () => void) => canSave && save.mutate({ projectId, ...edit }, { onSuccess });
  const startBuild = () => build.mutate({ projectId });
  useSaveShortcut(saveThen);

  function keepMine() {
    save.reset();
    change({ revision });
  }

  return (
    <>
      {isStale ? (
        <Conflict project={project} mine={edit.rawMml} onKeepMine={keepMine} />
      ) : (
        <ErrorNotice error={save.error} />
      )}
      <ErrorNotice error={build.error} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="grow text-muted">
          {isChanged
            ? t('Unsaved changes')
            : rich('Revision {revision}, saved {when}', { revision, when: <Time value={project.updatedAt} /> })}
        </p>
        {isChanged && <DiscardEdit onDiscard={discard} />}
        <Button
          disabled={!canSave}
          pending={save.isPending}
          aria-keyshortcuts="Control+S Meta+S"
          onClick={() => saveThen()}
        >
          {t('short::Save as revision {revision}', { revision: revision + 1 })}
        </Button>
        <Button
          variant="primary"
          icon={Hammer}
          disabled={isChanged && !canSave}
          pending={build.isPending}
          onClick={() => (isChanged ? saveThen(startBuild) : startBuild())}
        >
          {isChanged ? t('Save and build') : t('Build revision {revision}', { revision })}
        </Button>
      </div>
    </>
  );
}

function DiscardEdit({ onDiscard }: { onDiscard: () => void }) {
  const discard = useMutation({ mutationFn: async () => onDiscard(), meta: { changesData: false } });
  return (
    <ActionDialog
      trigger={<Button variant="ghost">{t('Discard')}</Button>}
      title={t('Discard your changes?')}
      description={t('The text goes back to the newest saved revision.')}
      confirm={t('Discard changes')}
      variant="danger"
      action={discard}
      onConfirm={(then) => discard.mutate(undefined, then)}
    />
  );
}

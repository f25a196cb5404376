import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { trpc } from '../api/trpc.ts';
import { Button } from '../ui/button.tsx';
import { ActionDialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Time } from '../ui/time.tsx';
import { MmlField } from './mml-field.tsx';
import type { Project } from './project.ts';
import { useEdit } from './use-edit.ts';

export function ProjectEditor({ project }: { project: Project }) {
  const formId = useId();
  const { edit, isChanged, change, discard } = useEdit(`project:${project.id}:mml`, project);
  const save = useMutation(
    trpc.project.update.mutationOptions({
      // What was typed while it was on its way goes on from the new revision.
      onSuccess: ({ revision }, sent) => (isChanged && edit.rawMml !== sent.rawMml ? change({ revision }) : discard()),
    }),
  );
  const isStale = edit.revision < project.revision && !save.isPending;
  const canSave = isChanged && !isStale;

  function keepMine() {
    save.reset();
    change({ revision: project.revision });
  }

  // The buttons stand outside the form: submitting the dialog's own form would submit this one too.
  return (
    <div className="space-y-4">
      <Form
        id={formId}
        pending={save.isPending}
        onSubmit={() => canSave && save.mutate({ projectId: project.id, ...edit })}
      >
        <MmlField
          value={edit.rawMml}
          onValueChange={(rawMml) => change({ rawMml })}
          compareWith={isStale ? project.rawMml : undefined}
        />
      </Form>
      {isStale ? (
        <Notice tone="warning" action={<Button onClick={keepMine}>Keep my text</Button>}>
          The project moved on to revision {project.revision} while you were editing. Your text is not saved; above is
          what it would change there.
        </Notice>
      ) : (
        <ErrorNotice error={save.error} />
      )}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="grow text-muted">
          Revision {project.revision}, saved <Time value={project.updatedAt} />
        </p>
        {isChanged && <DiscardEdit onDiscard={discard} />}
        <Button type="submit" form={formId} variant="primary" disabled={!canSave} pending={save.isPending}>
          Save as revision {project.revision + 1}
        </Button>
      </div>
    </div>
  );
}

function DiscardEdit({ onDiscard }: { onDiscard: () => void }) {
  const discard = useMutation({ mutationFn: async () => onDiscard(), meta: { changesData: false } });
  return (
    <ActionDialog
      trigger={<Button variant="ghost">Discard</Button>}
      title="Discard your changes?"
      description="The text goes back to the newest saved revision."
      confirm="Discard changes"
      variant="danger"
      action={discard}
      onConfirm={(then) => discard.mutate(undefined, then)}
    />
  );
}

import { EXAMPLE } from '@holdpoint/mml';
import { useMutation } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { MmlField } from './mml-field.tsx';
import { useEdit } from './use-edit.ts';

export function NewProjectPage() {
  const navigate = useNavigate();
  const title = useDraft('project:new:title');
  const { edit, change, discard } = useEdit('project:new:mml', { revision: 0, rawMml: EXAMPLE });

  const create = useMutation(
    trpc.project.create.mutationOptions({
      async onSuccess({ id }, sent) {
        await navigate({ to: '/projects/$projectId', params: { projectId: id }, replace: true });
        title.clear(sent.title);
        if (edit.rawMml === sent.rawMml) discard();
      },
    }),
  );

  const parent = (
    <Link to="/projects" activeOptions={{ exact: true }}>
      Projects
    </Link>
  );

  return (
    <Page title="New project" parent={parent}>
      <PageColumn>
        <Form pending={create.isPending} onSubmit={() => create.mutate({ title: title.text, rawMml: edit.rawMml })}>
          <TextField label="Title" required autoFocus autoComplete="off" value={title.text} onValueChange={title.set} />
          <MmlField value={edit.rawMml} onValueChange={(rawMml) => change({ rawMml })} />
          <ErrorNotice error={create.error} />
          <div className="flex justify-end gap-2">
            <ButtonLink to="/projects">Cancel</ButtonLink>
            <Button type="submit" variant="primary" pending={create.isPending}>
              Create project
            </Button>
          </div>
        </Form>
      </PageColumn>
    </Page>
  );
}

import { check, EXAMPLE, library } from '@holdpoint/mml';
import { useMutation } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { CardList } from '../ui/section.tsx';
import { ProjectsLink } from './projects-link.tsx';
import { useEdit } from './use-edit.ts';
import { useSaveShortcut } from './use-save-shortcut.ts';
import { Workbench } from './workbench.tsx';

const examples = new Map(library().map(({ key, example }) => [key, example]));

export function NewProjectPage() {
  const { example = '' } = useSearch({ from: '/app/projects/new' });
  const start = examples.get(example);
  // Each example has a draft of its own, so opening one never replaces what was typed for another project.
  const draft = start ? `project:new:${example}` : 'project:new';
  return <NewProject key={draft} draft={draft} start={start ?? EXAMPLE} />;
}

function NewProject({ draft, start }: { draft: string; start: string }) {
  const navigate = useNavigate();
  const title = useDraft(`${draft}:title`);
  const { edit, change, markSaved } = useEdit(`${draft}:mml`, { revision: 0, rawMml: start });

  const create = useMutation(
    trpc.project.create.mutationOptions({
      async onSuccess({ id }, sent) {
        await navigate({ to: '/projects/$projectId', params: { projectId: id }, replace: true });
        title.set('');
        markSaved({ revision: 0, rawMml: sent.rawMml });
      },
    }),
  );
  function submit() {
    if (create.isPending) return;
    create.mutate({ title: title.text.trim() || (check(edit.rawMml).name ?? t('New project')), rawMml: edit.rawMml });
  }
  useSaveShortcut(submit);

  const header = (
    <Form className="border-b px-4 py-3" pending={create.isPending} onSubmit={submit}>
      <TextField
        label={t('Title')}
        placeholder={t('The name in the MML, unless you give one')}
        autoComplete="off"
        value={title.text}
        onValueChange={title.set}
      />
    </Form>
  );
  const footer = (
    <>
      <ErrorNotice error={create.error} />
      <div className="flex justify-end gap-2">
        <ButtonLink to="/projects">{t('Cancel')}</ButtonLink>
        <Button variant="primary" pending={create.isPending} onClick={submit}>
          {t('Create project')}
        </Button>
      </div>
    </>
  );

  return (
    <Page title={t('New project')} parent={<ProjectsLink />}>
      <Workbench
        rawMml={edit.rawMml}
        onEdit={(rawMml) => change({ rawMml })}
        onTitle={(generated) => title.text || title.set(generated)}
        isBlank={edit.rawMml === EXAMPLE}
        header={header}
        footer={footer}
        builds={<CardList empty={t('Create the project, and then you can build it.')} />}
        revisions={<CardList empty={t('Each save keeps a revision here.')} />}
      />
    </Page>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { t } from '../i18n/t.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Page, PageColumn } from '../ui/page.tsx';
import { Card, Section } from '../ui/section.tsx';
import { useFields } from '../ui/use-fields.ts';
import { RepositoryFields } from './repository-fields.tsx';

export function NewBoardPage() {
  const navigate = useNavigate();
  const { values, field } = useFields({ name: '', repo: '', defaultBranch: 'main', token: '' });
  const create = useMutation(
    trpc.board.create.mutationOptions({
      onSuccess: ({ id }) => navigate({ to: '/boards/$boardId', params: { boardId: id } }),
    }),
  );

  function submit() {
    create.mutate({ ...values, repo: values.repo.trim() || undefined, token: values.token.trim() || undefined });
  }

  return (
    <Page title={t('New board')} parent={<Link to="/boards">{t('Boards')}</Link>}>
      <PageColumn>
        <Section
          title={t('One board for each repository')}
          description={t('You can leave the repository out, and add it later.')}
        >
          <Card>
            <Form pending={create.isPending} onSubmit={submit}>
              <TextField label={t('Name')} required autoFocus autoComplete="off" {...field('name')} />
              <RepositoryFields field={field} />
              <ErrorNotice error={create.error} />
              <div className="flex justify-end gap-2">
                <ButtonLink to="/boards">{t('Cancel')}</ButtonLink>
                <Button type="submit" variant="primary" pending={create.isPending}>
                  {t('Create board')}
                </Button>
              </div>
            </Form>
          </Card>
        </Section>
      </PageColumn>
    </Page>
  );
}

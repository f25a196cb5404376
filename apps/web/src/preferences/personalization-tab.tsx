import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { trpc } from '../api/trpc.ts';
import { useAccount } from '../auth/session.ts';
import { t } from '../i18n/t.ts';
import { collaborations } from '../profiles/collaboration.ts';
import { profileQuery } from '../profiles/profile.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { Select } from '../ui/select.tsx';
import { useFields } from '../ui/use-fields.ts';

export function PersonalizationTab() {
  const { username } = useAccount();
  const saved = useSuspenseQuery(profileQuery(username)).data;
  const { values, field } = useFields({
    headline: saved.headline,
    skills: saved.skills.join(', '),
    description: saved.description,
  });
  const [collaboration, setCollaboration] = useState(saved.collaboration);
  const save = useMutation(trpc.profile.update.mutationOptions());
  const statusId = useId();

  const view = (
    <ButtonLink to="/people/$username/profile" params={{ username }}>
      {t('View profile')}
    </ButtonLink>
  );

  return (
    <Section
      title={t('Public profile')}
      description={t('Everyone who is signed in here can read it, by following your name.')}
      action={view}
    >
      <Card>
        <Form
          pending={save.isPending}
          onChange={() => save.isSuccess && save.reset()}
          onSubmit={() => save.mutate({ ...values, collaboration, skills: values.skills.split(/[,;\n]/) })}
        >
          <TextField label={t('Headline')} hint={t('One line on what you do.')} {...field('headline')} />
          <div className="flex flex-col gap-1.5">
            <label htmlFor={statusId} className="font-medium">
              {t('Collaboration status')}
            </label>
            <Select id={statusId} options={collaborations} value={collaboration} onValueChange={setCollaboration} />
          </div>
          <TextField label={t('Skills')} hint={t('Separate them with commas.')} rows={2} {...field('skills')} />
          <TextField label={t('Description')} rows={6} {...field('description')} />
          <ErrorNotice error={save.error} />
          {save.isSuccess && <Notice tone="success">{t('Your profile is saved.')}</Notice>}
          <Button type="submit" variant="primary" className="self-start" pending={save.isPending}>
            {t('Save profile')}
          </Button>
        </Form>
      </Card>
    </Section>
  );
}

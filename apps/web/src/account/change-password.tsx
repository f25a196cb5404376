import { useMutation } from '@tanstack/react-query';
import { changePassword } from '../api/auth.ts';
import { NewPasswordField } from '../auth/new-password-field.tsx';
import { t } from '../i18n/t.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Card, Section } from '../ui/section.tsx';
import { useFields } from '../ui/use-fields.ts';

export function ChangePassword() {
  const { values, field, reset } = useFields({ currentPassword: '', newPassword: '' });
  const change = useMutation({ mutationFn: changePassword, onSuccess: reset });

  return (
    <Section title={t('Password')} description={t('Changing it signs you out everywhere else.')}>
      <Card>
        <Form pending={change.isPending} onSubmit={() => change.mutate(values)}>
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              label={t('Current password')}
              type="password"
              autoComplete="current-password"
              required
              {...field('currentPassword')}
            />
            <NewPasswordField label={t('New password')} {...field('newPassword')} />
          </div>
          <ErrorNotice error={change.error} />
          {change.isSuccess && <Notice tone="success">{t('Your password is changed.')}</Notice>}
          <Button type="submit" className="self-start" pending={change.isPending}>
            {t('Change password')}
          </Button>
        </Form>
      </Card>
    </Section>
  );
}

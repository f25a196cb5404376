import { Dialog } from '@base-ui/react/dialog';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { trpc } from '../../api/trpc.ts';
import { t } from '../../i18n/t.ts';
import { Markdown } from '../../markdown/markdown.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogPopup } from '../../ui/dialog.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';

type Props = { topicId: number; postId: number; onClose: () => void };

/** Shows a plan that lies further back than the posts that are loaded. */
export function PlanDialog({ topicId, postId, onClose }: Props) {
  const plan = useQuery(trpc.topic.getPost.queryOptions({ topicId, postId }, { staleTime: 'static' }));

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <DialogPopup className="max-w-2xl space-y-3 text-base">
        <div className="flex items-center justify-between">
          <Dialog.Title className="font-semibold">{t('The plan')}</Dialog.Title>
          <Dialog.Close render={<Button variant="ghost" size="sm" icon={X} aria-label={t('Close')} />} />
        </div>
        {plan.isPending && <Spinner />}
        <ErrorNotice error={plan.error} />
        {plan.data && <Markdown source={plan.data} />}
      </DialogPopup>
    </Dialog.Root>
  );
}

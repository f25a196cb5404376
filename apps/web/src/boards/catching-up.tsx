import { Hourglass } from 'lucide-react';
import { t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';

/** For `refetchInterval`: the server does not announce that it has caught up. */
export function whileBehind(answer: { isBehind: boolean } | undefined): number | false {
  return answer?.isBehind ? 2000 : false;
}

/** Search, costs and deploy times are worked out from the board's history, which takes a while after an upgrade. */
export function CatchingUp() {
  return (
    <div className="border-b p-3">
      <Notice icon={Hourglass}>
        {t("Holdpoint is still reading this board's history, so this is not complete yet.")}
      </Notice>
    </div>
  );
}

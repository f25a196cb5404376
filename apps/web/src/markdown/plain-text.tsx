import { VisibleText } from '../text/visible-text.tsx';
import { splitIntoBlocks } from './split-into-blocks.ts';

/** Text as it stands, however long. Its later blocks are laid out only as they come into view. */
export function PlainText({ children }: { children: string }) {
  return splitIntoBlocks(children).map((block, index) => (
    <div
      key={index}
      className="wrap-anywhere whitespace-pre-wrap nth-[n+4]:[contain-intrinsic-height:auto_40rem] nth-[n+4]:[content-visibility:auto]"
    >
      <VisibleText>{block}</VisibleText>
    </div>
  ));
}

import { parseMarkdown } from './parse.ts';

self.onmessage = ({ data: source }: MessageEvent<string>) => {
  self.postMessage('started');
  self.postMessage(parseMarkdown(source));
};

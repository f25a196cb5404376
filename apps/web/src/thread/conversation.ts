import { createContext } from 'react';

/** What a post needs to know of the page that shows it. */
export interface Conversation {
  topicId: number;
  planPostId: number | null;
  earlierPlanId: number | null;
  /** Puts lines into the reply that is being written. Missing where the person may not post. */
  quote?: (lines: string[]) => void;
}

export const ConversationContext = createContext<Conversation>({ topicId: 0, planPostId: null, earlierPlanId: null });

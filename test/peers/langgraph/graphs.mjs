// Graphs with no model, which behave as the tests need.
import { setTimeout as sleep } from 'node:timers/promises';
import { AIMessage } from '@langchain/core/messages';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';

const reply = () => ({ messages: [new AIMessage('{"guest":"王 Ann 🙂"}')] });

const graphOf = (step) =>
  new StateGraph(MessagesAnnotation).addNode('step', step).addEdge(START, 'step').compile();

export const agent = graphOf(reply);
export const slow = graphOf(() => sleep(500).then(reply));
export const endless = graphOf((_state, { signal }) => sleep(100_000, undefined, { signal }).then(reply));
export const broken = graphOf(() => {
  throw new Error('The model is away');
});

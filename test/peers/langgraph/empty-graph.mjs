// The benchmark's baseline: a graph of empty steps that saves 2 KB of state to PostgreSQL after each.
import { randomUUID } from 'node:crypto';
import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';

export async function emptyGraph(databaseUrl, steps) {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl, { schema: 'langgraph' });
  await checkpointer.setup();
  const builder = new StateGraph(Annotation.Root({ text: Annotation() }));
  let previous = START;
  for (let step = 0; step < steps; step++) {
    builder.addNode(`step${step}`, () => ({})).addEdge(previous, `step${step}`);
    previous = `step${step}`;
  }
  const graph = builder.addEdge(previous, END).compile({ checkpointer });
  return {
    run: () =>
      graph.invoke(
        { text: 'x'.repeat(2048) },
        { configurable: { thread_id: randomUUID() }, durability: 'sync' },
      ),
    end: () => checkpointer.end(),
  };
}

import { z, type ZodType } from 'zod';
import { sha256Hex } from '../platform/hashing.js';
import { fenceData, type AgentQuestion } from './agent-question.js';

/** A question as it is sent. Protocols with one message join the two texts; `openai` gives each its role. */
export interface Prompt {
  instructions: string;
  material: string;
  jsonSchema: object | null;
}

/** An answer that failed its schema, and how. */
export interface RejectedAnswer {
  text: string;
  faults: string;
}

const LONGEST_QUOTED_ANSWER = 20_000;

const described = new WeakMap<ZodType, { jsonSchema: object; wording: string }>();

function describe(schema: ZodType): { jsonSchema: object; wording: string } {
  let description = described.get(schema);
  if (description === undefined) {
    const jsonSchema = z.toJSONSchema(schema, {
      override: ({ jsonSchema: part }) => makePortable(part),
    });
    delete jsonSchema.$schema;
    const wording = `Answer with one JSON object and nothing else. It must fit this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
    described.set(schema, (description = { jsonSchema, wording }));
  }
  return description;
}

/** For servers that turn a schema into a grammar. llama.cpp drops the whole schema when a pattern has `\d`. */
function makePortable(part: { minimum?: number; maximum?: number; pattern?: string }): void {
  if (part.pattern !== undefined) {
    part.pattern = part.pattern.replace(/\[(?:\\.|[^\]\\])*\]|\\./g, (token) =>
      token === '\\d' ? '[0-9]' : token.replace(/\\./g, (escape) => (escape === '\\d' ? '0-9' : escape)),
    );
  }
  if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
  if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
}

function repairNote({ text, faults }: RejectedAnswer): string {
  const quoted = JSON.stringify({ faults, answer: text.slice(0, LONGEST_QUOTED_ANSWER) });
  return (
    'Your previous answer did not fit the schema. It is quoted here as data, with its faults. ' +
    `Answer again in full.\n${quoted.replaceAll('<', '\\u003c')}\n\n`
  );
}

/** The schema is always in the instructions too, since not every server can enforce one. */
export function promptFor(question: AgentQuestion<unknown>, rejected: RejectedAnswer | null = null): Prompt {
  const schema = question.schema && describe(question.schema);
  return {
    instructions: schema ? `${question.instructions}\n\n${schema.wording}` : question.instructions,
    material: (rejected ? repairNote(rejected) : '') + fenceData(question.data),
    jsonSchema: schema?.jsonSchema ?? null,
  };
}

export function wholeText({ instructions, material }: Prompt): string {
  return `${instructions}\n\n${material}`;
}

export function fingerprintOf(prompt: Prompt): string {
  return sha256Hex(wholeText(prompt));
}

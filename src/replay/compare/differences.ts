import { isRecord } from '../../platform/json.js';
import type { ChangeDto } from './comparison.dto.js';

/** Ids, times, pointers and the bookkeeping of a repeat: what two runs that did the same can still differ in. */
const IGNORED_KEY =
  /^(id|duration_ms|outputs_of|trial|trial_reason|repeat)$|_(id|ids|at)$|^(branch|reused|replayed)/;
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** Each field that differs between two JSON values, by its path. */
export function* differences(left: unknown, right: unknown, path = ''): Generator<ChangeDto> {
  if (Array.isArray(left) && Array.isArray(right)) {
    for (let index = 0; index < Math.max(left.length, right.length); index++) {
      yield* differences(left[index], right[index], `${path}[${index}]`);
    }
  } else if (isRecord(left) && isRecord(right)) {
    for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
      if (!IGNORED_KEY.test(key))
        yield* differences(own(left, key), own(right, key), path ? `${path}.${key}` : key);
    }
  } else if (left !== right && !sameButForIds(left, right)) {
    yield {
      path,
      change: left === undefined ? 'added' : right === undefined ? 'removed' : 'changed',
      left,
      right,
    };
  }
}

function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function sameButForIds(left: unknown, right: unknown): boolean {
  return (
    typeof left === 'string' &&
    typeof right === 'string' &&
    left.replace(UUID, '') === right.replace(UUID, '')
  );
}

// Session State for one namespace, done the plain way: every snapshot is a full copy.
import { isDeepStrictEqual } from 'node:util';

export interface Write {
  slot: string;
  /** Without one, a deletion. */
  value?: unknown;
}

interface Entry {
  present: boolean;
  value: unknown;
  /** Its place in the log; null in the record of a slot that had no value. */
  mutation: number | null;
}

export interface ModelFloor {
  id: string;
  branch: string;
  no: number;
  parent: ModelFloor | null;
  superseded: boolean;
  snapshot: Map<string, Entry>;
  time: number;
}

type Side = (Entry & { floor_id: string | null }) | undefined;

const NOTHING: Entry = { present: false, value: null, mutation: null };

export class StateModel {
  readonly floors: ModelFloor[] = [];
  readonly log: { branch: string; slot: string; floorId: string | null; time: number; entry: Entry }[] = [];
  private time = 0;

  get slots() {
    return [...new Set(this.log.map(({ slot }) => slot))].sort();
  }

  head = (branch: string, slot: string) =>
    this.log.findLast((each) => each.branch === branch && each.slot === slot);
  timeline = (branch: string) => this.floors.filter((floor) => floor.branch === branch && !floor.superseded);
  latest = (branch: string) => this.timeline(branch).at(-1) ?? null;

  apply(branch: string, writes: Write[], floorId: string | null = null) {
    const time = ++this.time;
    for (const { slot, value } of writes) {
      const entry = { present: value !== undefined, value: value ?? null, mutation: this.log.length };
      this.log.push({ branch, slot, floorId, time, entry });
    }
  }

  addFloor(id: string, branch: string, no: number, parent: ModelFloor | null, writes: Write[]) {
    const floor = { id, branch, no, parent, superseded: false, snapshot: new Map(), time: 0 };
    this.floors.push(floor);
    this.commit(floor, writes);
  }

  commit(floor: ModelFloor, writes: Write[]) {
    this.apply(floor.branch, writes, floor.id);
    const entryOf = (slot: string) => {
      const head = this.head(floor.branch, slot);
      const inherited = floor.parent?.snapshot.get(slot);
      return head && !(inherited && head.time < floor.parent!.time) ? head.entry : (inherited ?? NOTHING);
    };
    floor.snapshot = new Map(this.slots.map((slot) => [slot, entryOf(slot)]));
    floor.time = this.time;
  }

  resolve(branch: string, slot: string, source?: ModelFloor) {
    const [head, latest] = [this.head(branch, slot), this.latest(branch)];
    const from = (name: string, floor: ModelFloor) => ({
      source: name,
      ...this.recorded(floor, slot)!,
      branch_id: floor.branch,
    });
    if (source?.snapshot.has(slot)) return from('source_floor_snapshot', source);
    if (head) return { source: 'live_head', ...head.entry, floor_id: head.floorId, branch_id: branch };
    if (latest?.snapshot.has(slot)) return from('latest_branch_snapshot', latest);
    return { source: 'none', ...NOTHING, floor_id: source?.id ?? null, branch_id: branch };
  }

  recorded(floor: ModelFloor, slot: string): Side {
    const entry = floor.snapshot.get(slot);
    return entry && { ...entry, floor_id: floor.id };
  }

  live(branch: string, slot: string, comparedWith: ModelFloor): Side {
    const resolved = this.resolve(branch, slot);
    return resolved.source === 'none'
      ? undefined
      : { ...resolved, floor_id: resolved.floor_id ?? comparedWith.id };
  }

  diff(leftOf: (slot: string) => Side, rightOf: (slot: string) => Side) {
    return this.slots.map((slot) => {
      const [left, right] = [
        leftOf(slot) ?? { ...NOTHING, floor_id: null },
        rightOf(slot) ?? { ...NOTHING, floor_id: null },
      ];
      const sameValue = isDeepStrictEqual(left.value, right.value) ? 'unchanged' : 'changed';
      return {
        slot,
        change_type: left.present === right.present ? sameValue : right.present ? 'added' : 'removed',
        left_floor_id: left.floor_id,
        right_floor_id: right.floor_id,
        left_present: left.present,
        right_present: right.present,
        left_value: left.value,
        right_value: right.value,
      };
    });
  }
}

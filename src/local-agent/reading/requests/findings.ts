import type { Doubt, Fact, FactField } from '../../../booking/questions/facts.js';
import type { Evidence } from '../../../mail/findings.js';

/** Collects one request's facts and doubts. */
export class Findings {
  readonly facts: Fact[] = [];
  readonly doubts: Doubt[] = [];

  fact(field: FactField, value: string | number, evidence: Evidence, line: number | null = null): void {
    this.facts.push({ field, value: String(value), room_line: line, evidence });
  }

  /** One doubt of a kind for a field is enough to bring a person in. */
  doubt(field: FactField | null, kind: Doubt['kind'], note: string, evidence: Evidence | null = null): void {
    if (!this.doubts.some((each) => each.field === field && each.kind === kind)) {
      this.doubts.push({ field, kind, note, evidence });
    }
  }

  value(wanted: FactField): string | undefined {
    return this.facts.find(({ field }) => field === wanted)?.value;
  }

  get roomTotal(): number {
    return this.facts.reduce(
      (total, { field, value }) => total + (field === 'room_count' ? Number(value) : 0),
      0,
    );
  }

  has(...fields: FactField[]): boolean {
    return this.facts.some(({ field }) => fields.includes(field));
  }
}

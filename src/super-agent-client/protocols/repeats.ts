import { sha256Hex } from '../../platform/hashing.js';
import type { StreamEvent } from '../attempts/stream-reader.js';

/**
 * Tells an event that is delivered again from a new one. An id alone cannot, since some providers give several
 * events the same id. Events with no id repeat when a later connection brings the same ones again.
 */
export class Repeats {
  private readonly mostDeliveries = new Map<string, number>();
  private deliveriesOnConnection = new Map<string, number>();

  startConnection(): void {
    this.deliveriesOnConnection = new Map();
  }

  isRepeat({ id, name, data }: StreamEvent): boolean {
    const key = sha256Hex(`${id ?? ''}\n${name}\n${data}`);
    const deliveries = id ? 1 : (this.deliveriesOnConnection.get(key) ?? 0) + 1;
    if (!id) this.deliveriesOnConnection.set(key, deliveries);
    if (deliveries <= (this.mostDeliveries.get(key) ?? 0)) return true;
    this.mostDeliveries.set(key, deliveries);
    return false;
  }
}

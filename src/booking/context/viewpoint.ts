/** Later than every tick. */
export const PRESENT = '9223372036854775807';

/** Where a run looks at the hotel's books from. It never sees what runs of its own mail have left. */
export interface Viewpoint {
  hotelId: string;
  mailSha256: string;
  /** It sees what happened before this tick. */
  horizon: string;
}

/** `$1` to `$3` of every statement that takes a viewpoint. */
export function viewpointParams({ hotelId, mailSha256, horizon }: Viewpoint): string[] {
  return [hotelId, mailSha256, horizon];
}

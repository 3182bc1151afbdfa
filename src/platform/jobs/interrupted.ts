/** Why work is aborted when it is not cancelled, but will be taken up again: a shutdown, or a takeover. */
export class Interrupted extends Error {
  readonly code = 'interrupted';
}

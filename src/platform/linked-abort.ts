import { setMaxListeners } from 'node:events';

/** Aborts with any of its parents. On Node 20, `AbortSignal.any` leaks for as long as a parent lives. */
export class LinkedAbort extends AbortController {
  private readonly follow = (event: Event): void => this.abort(this.reasonFor(event.target as AbortSignal));

  constructor(
    private readonly parents: AbortSignal[],
    private readonly reasonFor = (parent: AbortSignal): unknown => parent.reason,
  ) {
    super();
    setMaxListeners(0, ...parents);
    for (const parent of parents) {
      if (parent.aborted) this.abort(reasonFor(parent));
      parent.addEventListener('abort', this.follow);
    }
  }

  unlink(): void {
    for (const parent of this.parents) parent.removeEventListener('abort', this.follow);
  }
}

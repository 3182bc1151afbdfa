import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { concatMap, type Observable } from 'rxjs';
import { AuditRecorder } from './audit-recorder.js';

/** Holds the answer back until its audit row has committed. Refusals and failures are the error filter's to record. */
@Injectable()
export class AuditInterceptor implements NestInterceptor {
  constructor(private readonly recorder: AuditRecorder) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const trail = this.recorder.trailOf(context.switchToHttp().getRequest());
    if (!trail) throw new Error('An audited route must require a key');
    return next.handle().pipe(
      concatMap(async (answer: unknown) => {
        await trail.record('served');
        return answer;
      }),
    );
  }
}

import { applyDecorators } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../auth/access.js';

/** Any valid key will do. The hotel only matters for reading a mail thread. */
export function SessionRoutes(tag: string): ClassDecorator {
  return applyDecorators(ApiTags(tag), Access({ hotel: 'optional' }));
}

import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../../auth/access.js';
import { RequiresFeature } from '../../feature-flags/feature-flag.guard.js';
import { projectPath } from '../../platform/project-files.js';
import { type PageFile, readAsset, readIndex } from './page-files.js';

const BUILT_PAGE = projectPath('web', 'dist');

/** Nothing inline and nothing remote, so that text from a mail or a provider can neither run nor load. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The replay page. It holds no data: it signs in and calls the API like any client. */
@ApiExcludeController()
@RequiresFeature('ENABLE_EML_REPLAY')
@Access('public')
@Controller()
export class PageController {
  /** The paths of the page's own router. */
  @Get(['', 'replays', 'replays/:id', 'replays/:id/compare/:otherId'])
  async index(@Res() reply: FastifyReply): Promise<void> {
    send(reply, await readIndex(BUILT_PAGE), 'no-cache');
  }

  /** An asset's name holds a hash of its content. */
  @Get('assets/:name')
  async asset(@Param('name') name: string, @Res() reply: FastifyReply): Promise<void> {
    send(reply, await readAsset(BUILT_PAGE, name), 'public, max-age=31536000, immutable');
  }
}

function send(reply: FastifyReply, { bytes, type }: PageFile, caching: string): void {
  void reply
    .headers({
      'content-type': type,
      'cache-control': caching,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'referrer-policy': 'no-referrer',
    })
    .send(bytes);
}

import { Injectable } from '@nestjs/common';
import { assembleMaterial } from '../../../mail/assemble-material.js';
import type { Issue } from '../../../mail/findings.js';
import type { Material } from '../../../mail/material.js';
import { outputsOf, type Stage, type StageContext, type StageResult } from '../stage.js';
import { unreadIssues } from './unread-issues.js';

function garbledIssues({ parts }: Material): Issue[] {
  const garbled = parts.filter(({ text }) => text.includes('\ufffd')).map(({ id }) => id);
  const message = `Some bytes are not valid in any likely charset and show as \ufffd, in ${garbled.join(', ')}`;
  return garbled.length > 0 ? [{ code: 'text_garbled', severity: 'advisory', message }] : [];
}

@Injectable()
export class MaterialAssemblyStage implements Stage<'material_assembly'> {
  readonly name = 'material_assembly';

  run(context: StageContext): StageResult<Material> {
    const { material, leftOut } = assembleMaterial(
      context.outputOf('mime_decoding'),
      context.outputOf('body_extraction'),
      context.outputOf('attachment_extraction'),
    );
    return {
      input: outputsOf('mime_decoding', 'body_extraction', 'attachment_extraction'),
      output: material,
      issues: [...unreadIssues(leftOut), ...garbledIssues(material)],
    };
  }
}

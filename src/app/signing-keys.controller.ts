import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { Access } from '../auth/access.js';
import { ApiData } from '../platform/http/api-docs.js';
import { type PublicKey, SigningKeys } from '../platform/signing/signing-keys.js';

class PublicKeyDto implements PublicKey {
  @ApiProperty({ example: '3f1c9a7be02d4c58' }) key_id!: string;
  @ApiProperty({ enum: ['Ed25519'] }) algorithm!: 'Ed25519';
  @ApiProperty({ description: 'PEM' }) public_key!: string;
  @ApiProperty({ description: 'Whether new runs are signed with it' }) current!: boolean;
}

@ApiTags('Service')
@Access('public')
@Controller('api/signing-keys')
export class SigningKeysController {
  constructor(private readonly keys: SigningKeys) {}

  @Get()
  @ApiOperation({ summary: 'List the public keys that logs and attempt seals are signed with, oldest first' })
  @ApiData([PublicKeyDto])
  list(): { data: PublicKeyDto[] } {
    return { data: this.keys.publicKeys() };
  }
}

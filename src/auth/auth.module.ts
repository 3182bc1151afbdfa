import { Module } from '@nestjs/common';
import { ApiKeysController } from './api-keys.controller.js';
import { ApiKeysService } from './api-keys.service.js';
import { KeyLookup } from './key-lookup.js';

@Module({ controllers: [ApiKeysController], providers: [ApiKeysService, KeyLookup], exports: [KeyLookup] })
export class AuthModule {}

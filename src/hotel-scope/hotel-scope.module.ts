import { Module } from '@nestjs/common';
import { CallerController } from './caller.controller.js';
import { HotelsController } from './hotels.controller.js';
import { HotelsService } from './hotels.service.js';

@Module({ controllers: [HotelsController, CallerController], providers: [HotelsService] })
export class HotelScopeModule {}

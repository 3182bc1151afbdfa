import { Module } from '@nestjs/common';
import { SessionStateModule } from '../session-state/session-state.module.js';
import { HotelSessions } from './hotel-sessions.js';

@Module({ imports: [SessionStateModule], providers: [HotelSessions], exports: [HotelSessions] })
export class SessionsModule {}

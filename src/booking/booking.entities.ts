import { OrderTaskEntity, TaskCardEntity } from './cards/task-card.entity.js';
import { OrderEntity, OrderKeyEntity, OrderRevisionEntity } from './orders/order.entity.js';
import { ThreadLinkEntity, ThreadMailEntity, ThreadTurnEntity } from './threads/thread.entity.js';

export const BOOKING_ENTITIES = [
  ThreadMailEntity,
  ThreadLinkEntity,
  ThreadTurnEntity,
  TaskCardEntity,
  OrderTaskEntity,
  OrderEntity,
  OrderRevisionEntity,
  OrderKeyEntity,
];

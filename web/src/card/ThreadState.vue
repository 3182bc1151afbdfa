<script setup lang="ts">
import { lookUp, t } from '../i18n';
import { shortId } from '../i18n/format';
import type { ThreadState } from '../stage/outputs';

defineProps<{ title: string; state: ThreadState }>();
</script>

<template>
  <section :aria-label="title">
    <h3>{{ title }}</h3>
    <dl v-if="state.last_mail" class="terms well">
      <dt>{{ t.card.lastMail }}</dt>
      <dd>
        {{ state.last_mail.actions.map((action) => lookUp(t.card.actions, action) ?? action).join(', ') }}
        <span class="muted">· {{ t.statuses[state.last_mail.outcome] }}</span>
      </dd>
      <dt>{{ t.card.orders }}</dt>
      <dd>
        <p v-for="({ order_id, revision }, place) in state.orders" :key="place">
          <code v-if="order_id" :title="order_id">{{ shortId(order_id) }}</code>
          <template v-else>{{ t.card.notStored }}</template>
          <span class="muted"> · {{ t.card.revision(revision) }}</span>
        </p>
        <template v-if="state.orders.length === 0">—</template>
      </dd>
    </dl>
    <p v-else class="well muted">{{ t.card.newThread }}</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 6px;
}
dl {
  align-content: start;
}
</style>

<script setup lang="ts">
import { computed } from 'vue';
import { readCard } from '../api/task-cards';
import { useResource } from '../api/use-resource';
import { t } from '../i18n';
import { formatTime } from '../i18n/format';
import { may } from '../session/session';
import IssueList from '../stage/IssueList.vue';
import type { CardContent } from '../stage/outputs';
import LoadState from '../ui/LoadState.vue';
import PagedItems from '../ui/PagedItems.vue';
import CardDecision from './CardDecision.vue';
import OrderTask from './OrderTask.vue';

const TONES = {
  pending: 'info',
  confirmed: 'good',
  rejected: 'bad',
  replaced: 'plain',
  void: 'plain',
  trial: 'plain',
};

const props = defineProps<{ card: CardContent }>();

// The run's snapshot never changes. How the card stands now is for those who may decide it.
const current = useResource(
  () => props.card.id,
  async (id, signal) => (may('BOOKING_TASK_CONFIRM') && !props.card.trial ? readCard(id, signal) : null),
);
const status = computed(() => (props.card.trial ? 'trial' : current.data?.status));
</script>

<template>
  <article class="panel" aria-labelledby="card-title">
    <header class="row">
      <h3 id="card-title">{{ t.card.title }}</h3>
      <span v-if="status" class="tag" :class="TONES[status]">{{ t.card.statuses[status] }}</span>
    </header>
    <div class="content stack">
      <PagedItems v-slot="{ page }" :items="card.tasks" :size="10">
        <OrderTask v-for="task in page" :key="task.id" :task />
      </PagedItems>
      <IssueList v-if="card.issues.length > 0" :issues="card.issues" />
    </div>
    <footer>
      <p v-if="card.trial_reason">{{ t.card.trialReasons[card.trial_reason] }} {{ t.card.trialEffect }}</p>
      <LoadState v-else v-slot="{ data }" :resource="current">
        <p v-if="!data" class="muted">{{ t.card.mayNotDecide }}</p>
        <CardDecision v-else-if="data.status === 'pending'" :card="data" @changed="current.reload()" />
        <p v-else>
          {{ t.card.closed[data.status] }}
          <span class="muted">
            {{
              [data.decided_by, data.decided_at && formatTime(data.decided_at), data.reason]
                .filter(Boolean)
                .join(' · ')
            }}
          </span>
        </p>
      </LoadState>
    </footer>
  </article>
</template>

<style scoped>
article {
  overflow: hidden;
  border-color: var(--edge);
}
header,
footer {
  padding: 8px 14px;
  background: var(--sunken);
}
.content {
  padding: 12px 14px;
  border-block: 1px solid var(--line);
}
</style>

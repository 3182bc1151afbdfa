<script setup lang="ts">
import { computed, ref } from 'vue';
import { confirmCard, rejectCard } from '../api/task-cards';
import type { TaskCard } from '../api/types';
import { t } from '../i18n';
import { tell, useAction } from '../ui/feedback';

const props = defineProps<{ card: TaskCard }>();
const emit = defineEmits<{ changed: [] }>();

const { busy, act } = useAction();
const note = ref('');
const isBlocked = computed(() => props.card.outcome === 'needs_review');

async function decide(verdict: 'confirmed' | 'rejected'): Promise<void> {
  const reason = note.value.trim() || undefined;
  const decision =
    verdict === 'confirmed'
      ? confirmCard(props.card.id, { reason, accept_issues: isBlocked.value })
      : rejectCard(props.card.id, { reason });
  // Also after a refusal: someone else may have decided first.
  await decision.finally(() => emit('changed'));
  tell({ tone: 'good', title: t.value.card.closed[verdict] });
}
</script>

<template>
  <div class="stack tight">
    <p v-if="!card.confirmable" class="muted">{{ t.card.incomplete }}</p>
    <div class="row">
      <input
        v-model="note"
        class="grow"
        maxlength="2000"
        :aria-label="t.card.note"
        :placeholder="t.card.note"
      />
      <button class="button bad" :aria-disabled="busy" @click="act(() => decide('rejected'))">
        {{ t.card.reject }}
      </button>
      <button
        v-if="card.confirmable"
        class="button"
        :class="{ primary: !isBlocked }"
        :aria-disabled="busy"
        @click="act(() => decide('confirmed'))"
      >
        {{ isBlocked ? t.card.confirmAnyway : t.card.confirm }}
      </button>
    </div>
  </div>
</template>

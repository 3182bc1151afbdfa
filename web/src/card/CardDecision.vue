<script setup lang="ts">
import { computed, ref } from 'vue';
import { confirmCard, type Conflict, conflictsIn, rejectCard } from '../api/task-cards';
import type { TaskCard } from '../api/types';
import { t } from '../i18n';
import CodedMessage from '../ui/CodedMessage.vue';
import { tell, tellFailure, useAction } from '../ui/feedback';

const props = defineProps<{ card: TaskCard }>();
const emit = defineEmits<{ changed: [] }>();

const conflicts = ref<Conflict[]>([]);
const { busy, act } = useAction((error) => {
  conflicts.value = conflictsIn(error);
  if (conflicts.value.length === 0) tellFailure(error);
});
const note = ref('');
const isBlocked = computed(() => props.card.outcome === 'needs_review');

async function decide(verdict: 'confirmed' | 'rejected', acceptConflicts = false): Promise<void> {
  const reason = note.value.trim() || undefined;
  const decision =
    verdict === 'confirmed'
      ? confirmCard(props.card.id, {
          reason,
          accept_issues: isBlocked.value,
          accept_conflicts: acceptConflicts,
        })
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
    <!-- Below the row, so that a double click on Confirm cannot land on this button. -->
    <div v-if="conflicts.length > 0" class="note warn stack tight" role="alert">
      <strong>{{ t.card.conflicts }}</strong>
      <p v-for="({ code, message }, place) in conflicts" :key="place"><CodedMessage :code :message /></p>
      <div class="row">
        <span class="grow">{{ t.card.conflictAdvice }}</span>
        <button class="button" :aria-disabled="busy" @click="act(() => decide('confirmed', true))">
          {{ t.card.confirmDespiteConflicts }}
        </button>
      </div>
    </div>
  </div>
</template>

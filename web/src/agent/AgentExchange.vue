<!-- All that an agent stage adds. The slot is the stage's result, which stands between who answered and how. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { Entry, Exchange } from '../api/types';
import { t } from '../i18n';
import { shortId } from '../i18n/format';
import AttemptCard from './AttemptCard.vue';
import JournalBrowser from './JournalBrowser.vue';

const props = defineProps<{ entry: Entry; exchange: Exchange }>();

const stepsOf = (attempt: number) => props.entry.agent_trace.filter((step) => step.attempt === attempt);
</script>

<template>
  <div class="stack tight">
    <p class="row small">
      <span v-if="exchange.local_agent" class="tag info">{{ t.agent.local }}</span>
      <RouterLink
        v-if="exchange.replayed_from"
        :to="`/replays/${exchange.replayed_from.replay_id}`"
        class="tag info"
      >
        {{ t.agent.replayed(shortId(exchange.replayed_from.replay_id)) }}
      </RouterLink>
      <code class="muted">
        {{ [exchange.protocol, exchange.model, exchange.prompt_version].filter(Boolean).join(' · ') }}
      </code>
      <span v-if="!exchange.include_trace" class="muted">{{ t.agent.noTrace }}</span>
    </p>
    <p v-if="exchange.stale" class="note warn">{{ t.agent.stale }}</p>
    <AttemptCard
      v-for="attempt in exchange.attempts"
      :key="attempt.attempt"
      :stage="entry.stage"
      :attempt
      :steps="stepsOf(attempt.attempt)"
      :open="attempt === exchange.attempts.at(-1)"
    />
  </div>
  <slot />
  <JournalBrowser :stage="entry.stage" :exchange />
</template>

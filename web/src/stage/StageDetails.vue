<script setup lang="ts">
import { computed } from 'vue';
import AgentExchange from '../agent/AgentExchange.vue';
import type { Entry } from '../api/types';
import TurnResult from '../card/TurnResult.vue';
import { t } from '../i18n';
import CodedMessage from '../ui/CodedMessage.vue';
import CheckList from './CheckList.vue';
import FactsInMail from './FactsInMail.vue';
import InputOutput from './InputOutput.vue';
import IssueList from './IssueList.vue';
import { checksOf, factsOf } from './outputs';

const props = defineProps<{ entry: Entry }>();

const facts = computed(() => factsOf(props.entry));
const checks = computed(() => checksOf(props.entry));
const hasTurn = computed(
  () => ['task_creation', 'human_confirmation'].includes(props.entry.stage) && props.entry.output,
);
/** The attempts tell of an error that ended one of them. */
const ownError = computed(() => {
  const { error, provider_exchange } = props.entry;
  return error?.code === provider_exchange?.attempts.at(-1)?.error?.code ? null : error;
});
</script>

<template>
  <p v-if="ownError" class="note bad">
    <code class="toned">{{ ownError.code }}</code> <CodedMessage v-bind="ownError" />
  </p>
  <p v-if="entry.status === 'running'" class="note info">{{ t.stage.running }}</p>
  <IssueList v-if="entry.issues.length > 0" :issues="entry.issues" />
  <TurnResult v-if="hasTurn" />
  <AgentExchange v-if="entry.provider_exchange" :entry :exchange="entry.provider_exchange">
    <FactsInMail v-if="facts.length > 0" :facts />
    <InputOutput v-if="entry.output" :entry />
  </AgentExchange>
  <template v-else>
    <FactsInMail v-if="facts.length > 0" :facts />
    <CheckList v-if="checks.length > 0" :checks />
  </template>
  <InputOutput v-if="entry.status !== 'running' && !(entry.provider_exchange && entry.output)" :entry />
</template>

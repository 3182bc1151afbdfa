<!-- Facts beside the mail's text, in which their quotes are marked. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Evidence } from '../api/types';
import { lookUp, t } from '../i18n';
import { moveFocus } from '../ui/arrow-keys';
import MarkedText from '../ui/MarkedText.vue';
import { locateQuote } from './locate-quote';
import type { MaterialPart } from './outputs';

const props = defineProps<{ facts: Evidence[]; parts: MaterialPart[] }>();
const chosen = ref(0);

/** Facts mostly come in the order of the text, so each search starts where the last one in that part ended. */
const located = computed(() => {
  const cursors = new Map<string, number>();
  return props.facts.map((fact) => {
    const text = props.parts.find(({ id }) => id === fact.part)?.text ?? '';
    const span = locateQuote(text, fact.quote, cursors.get(fact.part));
    if (span) cursors.set(fact.part, span.start);
    return { ...fact, span };
  });
});

const shownParts = computed(() =>
  props.parts.flatMap((part) => {
    const quoting = located.value.filter((fact) => fact.part === part.id);
    if (quoting.length === 0 && part.id !== 'body') return [];
    const current = quoting.find((fact) => fact === located.value[chosen.value])?.span;
    return { ...part, current, spans: quoting.flatMap(({ span }) => span ?? []) };
  }),
);
</script>

<template>
  <div class="pair">
    <ul class="facts well" @keydown="moveFocus($event, 'button')?.click()">
      <li v-for="({ field, value, quote, span }, place) in located" :key="place">
        <button :aria-current="place === chosen || undefined" @click="chosen = place">
          <span class="muted" :title="field">{{ field && (lookUp(t.fields, field) ?? field) }}</span>
          <bdi>{{ (value ?? quote).slice(0, 300) }}</bdi>
          <span v-if="!span" class="lost warn toned small">
            {{ t.stage.quoteNotFound }} <q>{{ quote.slice(0, 300) }}</q>
          </span>
        </button>
      </li>
    </ul>
    <div class="well stack tight" role="group" tabindex="0" :aria-label="t.stage.mailText">
      <div v-for="{ id, filename, text, spans, current } in shownParts" :key="id">
        <p class="part muted mono">{{ [id, filename].filter(Boolean).join(' · ') }}</p>
        <MarkedText :text :spans :current />
      </div>
    </div>
  </div>
</template>

<style scoped>
.facts {
  padding: 4px 0;
}
button {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 0 8px;
  width: 100%;
  padding: 2px 10px;
}
button:is(:hover, [aria-current]) {
  background: var(--chosen);
}
.lost {
  grid-column: 1 / -1;
}
.part {
  margin-bottom: 4px;
  border-bottom: 1px solid var(--line);
}
</style>

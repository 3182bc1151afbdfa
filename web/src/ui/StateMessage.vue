<script setup lang="ts">
defineProps<{ title: string; advice: string; detail?: string }>();
</script>

<template>
  <div class="state stack tight">
    <h2>{{ title }}</h2>
    <p class="muted">{{ advice }}</p>
    <p v-if="detail" class="muted mono">{{ detail }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.state {
  max-width: 600px;
  margin: 0 auto;
  padding: 44px 16px;
  text-align: center;
}
.row {
  justify-content: center;
  margin-top: 8px;
}
</style>

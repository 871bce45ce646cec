<script setup lang="ts">
defineProps<{ count: number }>()
</script>

<template>
  <p>
    <span>Games played</span> <strong>{{ count.toLocaleString() }}</strong>
  </p>
  <p v-if="count === 0">Finish a game and it will show up here.</p>
</template>

<style scoped>
strong {
  margin-left: 0.3em;
  font-size: 1.8rem;
  line-height: 1;
}
</style>

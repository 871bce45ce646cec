<script setup lang="ts">
import { t } from './text/game.ts'
import type { ScoreRow } from '#machines/choices/rules/scores.ts'

defineProps<{ rows: ScoreRow[]; own?: string }>()
</script>

<template>
  <table :aria-label="t('scores.table')">
    <thead>
      <tr>
        <th scope="col">{{ t('scores.position') }}</th>
        <th scope="col">{{ t('scores.username') }}</th>
        <th scope="col">{{ t('scores.score') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ position, username, score } in rows" :key="position" :class="{ good: username === own }">
        <td>{{ position }}</td>
        <td>
          <bdi>{{ username }}</bdi>
        </td>
        <td>{{ score }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* WebKit would keep the columns as wide as they were before the phone was turned. */
table {
  table-layout: fixed;
}

th:nth-child(2) {
  width: 44%;
}
</style>

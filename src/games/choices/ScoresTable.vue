<script setup lang="ts">
import type { ScoreRow } from '#machines/choices/rules/scores.ts'

defineProps<{ rows: ScoreRow[]; own?: string }>()
</script>

<template>
  <table aria-label="Top ten">
    <thead>
      <tr>
        <th scope="col">Position</th>
        <th scope="col">Username</th>
        <th scope="col">Score</th>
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

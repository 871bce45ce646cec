<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '#locales/i18n.ts'
import { t } from '../text/game.ts'
import type { Summary } from '#machines/rulebound/statistics.ts'
import GamesPlayed from '#ui/GamesPlayed.vue'

const { summary } = defineProps<{ summary: Summary }>()

const games = computed(() => [...summary.wins.values()].reduce((sum, { count }) => sum + count, 0))
</script>

<template>
  <GamesPlayed :count="games" />
  <table v-if="games > 0" class="figures">
    <thead>
      <tr>
        <th scope="col">{{ t('statistics.level') }}</th>
        <th scope="col">{{ t('statistics.wins') }}</th>
        <th scope="col">{{ t('statistics.fewest') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[id, { name, count, best }] in summary.wins" :key="id">
        <th scope="row">
          <bdi>{{ name }}</bdi>
        </th>
        <td>{{ formatNumber(count) }}</td>
        <td>
          <strong>{{ formatNumber(best) }}</strong>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style src="#ui/figures.css" />

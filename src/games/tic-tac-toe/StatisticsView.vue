<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { levelName, playerKey } from '../../../machines/tic-tac-toe/players.ts'
import type { Summary } from '../../../machines/tic-tac-toe/summary.ts'
import EndingsChart from './EndingsChart.vue'

const { summary } = defineProps<{ summary: Summary }>()

const PAGE = 30
const shown = shallowRef(PAGE)

const board = computed(() => summary.get('classic'))
const games = computed(() =>
  [...summary.values()].reduce((sum, { endings }) => sum + endings.X + endings.O + endings.ties, 0),
)

const lines = computed(() =>
  [...(board.value?.players.values() ?? [])]
    .map((line) => ({
      ...line,
      key: playerKey(line.player),
      name: 'name' in line.player ? line.player.name : `Computer (${levelName(line.player.level)})`,
      played: line.wins + line.losses + line.ties,
    }))
    .sort((a, b) => b.played - a.played || b.wins - a.wins),
)

const COLUMNS = {
  played: 'Played',
  wins: 'Wins',
  losses: 'Losses',
  ties: 'Ties',
  streak: 'Streak',
  bestStreak: 'Best',
}
</script>

<template>
  <div class="overview">
    <p>
      <span>Games played</span> <strong>{{ games.toLocaleString() }}</strong>
    </p>
    <EndingsChart v-if="board" :endings="board.endings" />
    <p v-else class="soft">Finish a game and it will show up here.</p>
  </div>
  <table v-if="board">
    <caption class="soft">
      A streak is wins in a row; Best is the longest so far.
    </caption>
    <thead>
      <tr>
        <th scope="col">Player</th>
        <th v-for="(heading, column) in COLUMNS" :key="column" scope="col">{{ heading }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="line in lines.slice(0, shown)" :key="line.key">
        <th scope="row">
          <bdi>{{ line.name }}</bdi>
        </th>
        <td v-for="(_, column) in COLUMNS" :key="column">{{ line[column].toLocaleString() }}</td>
      </tr>
    </tbody>
  </table>
  <button v-if="lines.length > shown" class="button" @click="shown += PAGE">Show more players</button>
</template>

<style scoped>
.overview {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-around;
  gap: 0.4rem 0.8rem;
  padding: min(0.8rem, 1.6vh);
  border-radius: 1rem;
  background: var(--sunken);
  text-align: center;

  strong {
    display: block;
    font-size: 2.4rem;
    line-height: 1;
  }

  .endings {
    text-align: left;
  }
}

.soft,
thead {
  color: var(--ink-soft);
  font-size: 0.85em;
}

table {
  border-collapse: collapse;
  font-size: clamp(0.8rem, 3.6vw, 1rem);
}

caption {
  caption-side: bottom;
  padding-top: 0.5em;
  text-align: left;
}

th,
td {
  padding: 0.45em 0.22em;
  border-bottom: 1px solid var(--sunken);
  font-weight: inherit;
  text-align: right;
}

th:first-child {
  width: 34%;
  text-align: left;
  overflow-wrap: anywhere;
}

tbody th {
  font-weight: 500;
}
</style>

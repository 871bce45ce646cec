<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { boardTitle, levelName } from '../text/describe/game.ts'
import { formatNumber } from '#locales/i18n.ts'
import { describeRole } from '../text/describe/table.ts'
import { t } from '../text/dialogs.ts'
import { countGames, isLevel, type Player } from '#machines/tic-tac-toe/players.ts'
import type { BoardSummary } from '#machines/tic-tac-toe/summary.ts'
import EndingsChart from './EndingsChart.vue'

const { id, board } = defineProps<{ id: string; board: BoardSummary }>()

const PAGE = 30
const shown = shallowRef(PAGE)

function nameOf({ name, role }: Player): string {
  return isLevel(role) ? t('statistics.computer', { level: levelName(role, id) }) : name || describeRole(role)
}

const lines = computed(() =>
  [...board.players]
    .map(([key, line]) => ({
      ...line,
      key,
      name: nameOf(line.player),
      played: line.wins + line.losses + line.ties,
    }))
    .sort((a, b) => b.played - a.played || b.wins - a.wins),
)

const COLUMNS = ['played', 'wins', 'losses', 'ties', 'streak', 'bestStreak'] as const
</script>

<template>
  <div class="overview">
    <div>
      <h3>{{ boardTitle(id) }}</h3>
      <p>{{ t('statistics.overview', { played: countGames(board.endings), assisted: board.assisted }) }}</p>
    </div>
    <EndingsChart :endings="board.endings" />
  </div>
  <table :aria-label="boardTitle(id)">
    <thead>
      <tr>
        <th scope="col">{{ t('statistics.column.player') }}</th>
        <th v-for="column in COLUMNS" :key="column" scope="col">{{ t(`statistics.column.${column}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="line in lines.slice(0, shown)" :key="line.key">
        <th scope="row">
          <bdi>{{ line.name }}</bdi>
        </th>
        <td v-for="column in COLUMNS" :key="column" :data-heading="t(`statistics.column.${column}`)">
          {{ formatNumber(line[column]) }}
        </td>
      </tr>
    </tbody>
  </table>
  <button v-if="lines.length > shown" class="button" @click="shown += PAGE">
    {{ t('statistics.more') }}
  </button>
</template>

<style scoped>
.overview {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  padding: min(0.7rem, 1.6vh) 0.8rem;
  border-radius: 1rem;
  background: var(--sunken);
}

.overview > :first-child {
  flex: 1 1 6rem;
}

.overview p,
thead {
  color: var(--ink-soft);
  font-size: max(0.85em, var(--small-text));
}

table {
  border-collapse: collapse;
  font-size: clamp(0.8rem, 3.6vw, 1rem);
}

th,
td {
  padding: 0.45em 0.25em;
  border-bottom: 1px solid var(--sunken);
  font-weight: inherit;
  text-align: center;
}

th:first-child {
  width: 22%;
  text-align: start;
  overflow-wrap: anywhere;
}

tbody th {
  font-weight: 500;
}

/* Seven columns do not fit a phone, so each player becomes a block, with a heading over each figure. */
@media (width < 27rem) {
  thead {
    display: none;
  }

  tbody tr {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    padding-block: 0.3em;
    border-bottom: 1px solid var(--sunken);
  }

  tbody :is(th, td) {
    padding: 0.15em 0;
    border: 0;
    font-size: 1rem;
    text-align: start;
  }

  tbody th:first-child {
    grid-column: 1 / -1;
    width: auto;
  }

  td::before {
    content: attr(data-heading);
    display: block;
    color: var(--ink-soft);
    font-size: var(--small-text);
  }
}
</style>

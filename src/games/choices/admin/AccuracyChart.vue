<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Tally } from '#machines/choices/classroom.ts'

defineProps<{ by: string; rows: (Tally & { note?: string })[] }>()

const PAGE = 40
const shown = shallowRef(PAGE)
const percentOf = ({ answers, right }: Tally): number => Math.round((100 * right) / answers)
const toneOf = (row: Tally): string => (percentOf(row) < 50 ? 'bad' : percentOf(row) < 75 ? 'warn' : 'good')
</script>

<template>
  <table class="accuracy">
    <caption>
      <h3>By {{ by.toLowerCase() }}</h3>
    </caption>
    <thead>
      <tr>
        <th scope="col">{{ by }}</th>
        <th scope="col">Right</th>
        <th scope="col">Accuracy</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows.slice(0, shown)" :key="index">
        <th scope="row">
          <bdi>{{ row.name }}</bdi> <small v-if="row.note" class="dim">{{ row.note }}</small>
        </th>
        <td>{{ row.right }}/{{ row.answers }}</td>
        <td v-if="row.answers > 0" :class="toneOf(row)">
          <div>
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
              <rect :width="percentOf(row)" height="1" fill="currentColor" />
            </svg>
            <span>{{ percentOf(row) }}%</span>
          </div>
        </td>
        <td v-else class="dim">none yet</td>
      </tr>
    </tbody>
  </table>
  <button v-if="rows.length > shown" class="key" @click="shown += 5 * PAGE">Show more</button>
</template>

<style>
@layer game {
  .accuracy {
    caption {
      margin-top: 0.6em;
      text-align: start;
    }

    td {
      width: 5em;
      white-space: nowrap;
    }

    td:last-child {
      width: 32%;

      div {
        display: flex;
        align-items: center;
        gap: 0.5em;
      }

      span {
        min-width: 4ch;
        text-align: right;
      }
    }

    svg {
      flex: 1;
      width: 0;
      height: 0.9em;
      background: #62f59a1f;
    }
  }
}
</style>

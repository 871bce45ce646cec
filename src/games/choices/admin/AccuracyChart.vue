<script setup lang="ts">
import { shallowRef } from 'vue'
import { formatNumber } from '#locales/i18n.ts'
import { t } from '../text/teacher.ts'
import type { Tally } from '#machines/choices/classroom.ts'

defineProps<{ by: 'topic' | 'pupil' | 'question'; rows: (Tally & { note?: string })[] }>()

const PAGE = 40
const shown = shallowRef(PAGE)
const toPercent = ({ answers, right }: Tally): number => Math.round((100 * right) / answers)

function findTone(row: Tally): string {
  if (toPercent(row) < 50) return 'bad'
  return toPercent(row) < 75 ? 'warn' : 'good'
}
</script>

<template>
  <table class="accuracy">
    <caption>
      <h3>{{ t(`report.${by}.title`) }}</h3>
    </caption>
    <thead>
      <tr>
        <th scope="col">{{ t(`report.${by}.column`) }}</th>
        <th scope="col">{{ t('report.right') }}</th>
        <th scope="col">{{ t('report.accuracy') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index" :class="{ folded: index >= shown }">
        <th scope="row">
          <bdi>{{ row.name }}</bdi> <small v-if="row.note" class="dim">{{ row.note }}</small>
        </th>
        <td>{{ row.right }}/{{ row.answers }}</td>
        <td v-if="row.answers > 0" :class="findTone(row)">
          <div>
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
              <rect :width="toPercent(row)" height="1" fill="currentColor" />
            </svg>
            <span>{{ formatNumber(toPercent(row) / 100, { style: 'percent' }) }}</span>
          </div>
        </td>
        <td v-else class="dim">{{ t('report.noAnswers') }}</td>
      </tr>
    </tbody>
  </table>
  <button v-if="rows.length > shown" class="button" @click="shown += 5 * PAGE">{{ t('showMore') }}</button>
</template>

<style scoped>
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
      text-align: end;
    }
  }

  svg {
    flex: 1;
    width: 0;
    height: 0.9em;
    background: var(--sunken);
    border-radius: 0.45em;
  }

  /* Every row is printed. */
  @media screen {
    .folded {
      display: none;
    }
  }
}
</style>

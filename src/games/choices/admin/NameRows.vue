<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import { t } from '../text/teacher.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import type { NameRow } from '#machines/choices/teacher/name-rows.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CLOSE } from '#ui/icons.ts'
import { inputValue } from '#ui/input.ts'

const rows = defineModel<NameRow[]>({ required: true })
const list = useTemplateRef('list')

/** Changes the rows, and puts the focus in one of them. */
async function update(changed: NameRow[], focused: number): Promise<void> {
  rows.value = changed
  await nextTick()
  list.value?.querySelectorAll('input')[Math.min(focused, changed.length - 1)]?.focus()
}
</script>

<template>
  <ul ref="list" :aria-label="t('classForm.names')">
    <li v-for="(row, index) in rows" :key="index">
      <input
        type="text"
        dir="auto"
        :aria-label="t('classForm.pupil', { number: index + 1 })"
        :maxlength="NAME_LENGTH"
        :value="row.name"
        @input="rows = rows.with(index, { ...row, name: inputValue($event) })"
        @keydown.enter.prevent
      />
      <button
        type="button"
        class="button"
        :aria-label="t('classForm.removePupil', { number: index + 1 })"
        @click="update(rows.toSpliced(index, 1), index)"
      >
        <AppIcon :path="CLOSE" />
      </button>
    </li>
  </ul>
  <button type="button" class="button" @click="update([...rows, { name: '' }], rows.length)">
    {{ t('classForm.addPupil') }}
  </button>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  gap: 0.5rem 1rem;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.3rem;

  /* A tighter line cuts off the dots below Arabic letters. */
  input {
    padding-block: 0;
    line-height: 2;
  }

  .button {
    padding: 0;
  }
}
</style>

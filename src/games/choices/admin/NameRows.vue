<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import { t } from '#locales/teacher.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CLOSE } from '#ui/icons.ts'
import { inputValue } from '#ui/input.ts'

const names = defineModel<string[]>({ required: true })
const list = useTemplateRef('list')

/** Changes the rows, and puts the focus in one of them. */
async function update(changed: string[], focused: number): Promise<void> {
  names.value = changed
  await nextTick()
  list.value?.querySelectorAll('input')[Math.min(focused, changed.length - 1)]?.focus()
}
</script>

<template>
  <ul ref="list" :aria-label="t('classForm.names')">
    <li v-for="(name, index) in names" :key="index">
      <input
        type="text"
        dir="auto"
        :aria-label="t('classForm.pupil', { number: index + 1 })"
        :maxlength="NAME_LENGTH"
        :value="name"
        @input="names = names.with(index, inputValue($event))"
        @keydown.enter.prevent
      />
      <button
        type="button"
        class="button"
        :aria-label="t('classForm.removePupil', { number: index + 1 })"
        @click="update(names.toSpliced(index, 1), index)"
      >
        <AppIcon :path="CLOSE" />
      </button>
    </li>
  </ul>
  <button type="button" class="button" @click="update([...names, ''], names.length)">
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

  .button {
    padding: 0;
  }
}
</style>

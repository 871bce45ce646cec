<script setup lang="ts">
import { computed } from 'vue'
import { describeSet } from '../text/describe/teacher.ts'
import { t } from '../text/teacher.ts'
import type { ClassSets, QuestionSet } from '#machines/choices/classroom.ts'

const { choice, sets } = defineProps<{ choice: ClassSets; sets: QuestionSet[] }>()
const emit = defineEmits<{ choose: [choice: ClassSets] }>()

const played = computed(() => choice.sets ?? sets.map(({ id }) => id))
const choose = (ids: string[] | null): void => emit('choose', { name: choice.name, sets: ids })
const toggle = (id: string): void =>
  choose(played.value.includes(id) ? played.value.filter((other) => other !== id) : [...played.value, id])
const count = computed(() =>
  sets.reduce((sum, set) => sum + (played.value.includes(set.id) ? set.count : 0), 0),
)
</script>

<template>
  <fieldset class="panel">
    <legend>
      <strong
        ><bdi>{{ choice.name || t('sets.noClass') }}</bdi></strong
      >
    </legend>
    <label class="tick"
      ><input type="checkbox" :checked="!choice.sets" @change="choose(choice.sets ? null : played)" />{{
        t('sets.all')
      }}</label
    >
    <label v-for="set in sets" :key="set.id" class="tick">
      <input type="checkbox" :checked="played.includes(set.id)" @change="toggle(set.id)" /><bdi>{{
        describeSet(set)
      }}</bdi>
    </label>
    <p :class="count > 0 ? 'dim' : 'bad'">
      {{ count > 0 ? t('sets.count', { count }) : t('sets.nothingToPlay') }}
    </p>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
}

legend {
  padding-inline: 0.4em;
}
</style>

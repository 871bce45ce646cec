<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { formatLink, toOwnLevel } from '#machines/rulebound/files.ts'
import CopiedLink from '#ui/CopiedLink.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import { saveLevels } from '../download.ts'
import { splitAround } from '../sentence.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

const emit = defineEmits<{ close: [] }>()

const snapshot = useRulebound().snapshot.value
const { withSolution } = useProgress()
const { level: open, editor } = snapshot.context
const { name, map, author, note, solution } = snapshot.matches('editor') ? editor.draft : open
const level = toOwnLevel({ id: '', name, map, author, note, solution })
const title = computed(() => (snapshot.matches('editor') ? name : levelName(open)))
const text = computed(() => splitAround((name) => t('share.text', { name })))
</script>

<template>
  <ModalDialog :title="t('share.title')" @close="emit('close')">
    <p>
      {{ text.before }}<bdi>{{ title }}</bdi
      >{{ text.after }}
    </p>
    <CopiedLink :route="`#/rulebound?${formatLink(level)}`" />
    <template #footer>
      <button class="button" @click="saveLevels(name.trim() || 'level', [withSolution(level)])">
        {{ t('share.save') }}
      </button>
      <button class="button primary" @click="emit('close')">{{ common('done') }}</button>
    </template>
  </ModalDialog>
</template>

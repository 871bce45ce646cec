<script setup lang="ts">
import { describeBrush } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import type { Brush } from '#machines/rulebound/editor.ts'
import { PLACEABLE } from '#machines/rulebound/rules/things.ts'
import AppIcon from '#ui/AppIcon.vue'
import { AGAIN, CUT, ERASER } from '#ui/icons.ts'
import ThingIcon from '../board/ThingIcon.vue'

defineProps<{ chosen: Brush }>()
defineEmits<{ choose: [brush: Brush] }>()

const ICONS = { erase: ERASER, turn: AGAIN, cut: CUT }
const BRUSHES: Brush[] = ['erase', 'turn', 'cut', ...PLACEABLE]
</script>

<template>
  <div class="palette" role="radiogroup" :aria-label="t('brush.label')">
    <label v-for="brush in BRUSHES" :key="brush" :title="describeBrush(brush)">
      <input
        type="radio"
        name="brush"
        :aria-label="describeBrush(brush)"
        :checked="brush === chosen"
        @change="$emit('choose', brush)"
      />
      <AppIcon v-if="typeof brush === 'string'" :path="ICONS[brush]" />
      <ThingIcon v-else :kind="brush" />
    </label>
  </div>
</template>

<style scoped>
.palette {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
  padding: 0.35rem;
  border-radius: var(--radius);
  color: #fff;
  background: #275246;
  forced-color-adjust: none;

  label {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 0.12rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 0.5rem;
    outline-color: #fff;
    appearance: none;
    cursor: pointer;

    &:checked {
      box-shadow: 0 0 0 0.17rem var(--gold);
    }
  }
}
</style>

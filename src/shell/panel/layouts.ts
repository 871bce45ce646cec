import { fromStored, type Host } from 'crosshatch-visualizer/panel'
import loaders from 'virtual:chart-layouts'

/** The build lays out every machine (scripts/chart/layouts.ts). `provide()` makes copies, so they are found by id. */
export const layOut: Host['layOut'] = ({ name: id }) =>
  fromStored(async () => {
    const load = loaders[id]
    if (!load) throw new Error(`No file under machines/ exports a machine with the id "${id}".`)
    return (await load()).default
  })

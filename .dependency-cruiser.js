// ESLint checks which folders may import which. This checks that no files import each other in a circle.
export default {
  forbidden: [{ name: 'no-import-circle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    includeOnly: '^(machines|src|scripts|packages/[^/]+/src)/',
  },
}

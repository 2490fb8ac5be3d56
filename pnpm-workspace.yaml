allowBuilds:
  esbuild: false
  msw: false
permissions:
  ai:
    skills: false

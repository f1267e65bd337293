packages:
  - packages/*
  - apps/*
  - benchmarks
  - docs

# Both ship prebuilt binaries as packages, so their install scripts have nothing to do.
allowBuilds:
  node: true
  esbuild: false
  node-llama-cpp: false

# The benchmark needs only the library, not the agent skills that it ships.
permissions:
  ai:
    skills: false

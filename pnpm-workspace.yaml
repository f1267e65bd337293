packages:
  - packages/*
  - apps/*
  - benchmarks
  - docs

# These ship prebuilt binaries as packages, so their install scripts have nothing to do.
allowBuilds:
  node: true
  esbuild: false
  node-llama-cpp: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false

# The benchmark needs only the library, not the agent skills that it ships.
permissions:
  ai:
    skills: false

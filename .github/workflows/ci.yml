name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:20-bookworm
      # Sandboxes need namespaces, which Docker's default profile refuses, and Chromium needs shared memory.
      options: --privileged --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # The tests fetch SeaweedFS and pgvector from conda-forge with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

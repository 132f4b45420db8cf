name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs only on a Linux at least as new as the one that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: python .ci/start.py lint
        if: runner.os == 'Linux'
      - run: python .ci/start.py test
      - run: python .ci/start.py app
      - uses: actions/upload-artifact@v6
        with:
          name: landscape-ga-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

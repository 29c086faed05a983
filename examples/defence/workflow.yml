# A GitHub Actions workflow that tests a map on every commit. Copy it to .github/workflows/map.yml, and set the
# repository variable WAYGATE_GIT_URL to where you cloned Waygate from.
name: Map tests
on: [push, pull_request]

env:
  # For a real map: MyMap.w3x tests.j --data tables.mpq
  # `waygate pack` makes tables.mpq from your install. Commit it only to a private repository.
  TEST_ARGUMENTS: defence.j tests.j

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - name: Build Waygate
        env:
          WAYGATE_GIT_URL: ${{ vars.WAYGATE_GIT_URL }}
        run: |
          git clone --depth 1 "$WAYGATE_GIT_URL" "$RUNNER_TEMP/waygate"
          make -C "$RUNNER_TEMP/waygate" setup
          make -C "$RUNNER_TEMP/waygate"
          echo "$RUNNER_TEMP/waygate/build" >> "$GITHUB_PATH"

      - name: Test
        run: waygate test $TEST_ARGUMENTS --junit junit.xml --coverage lcov.info

      - name: Keep the reports
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: |
            junit.xml
            lcov.info

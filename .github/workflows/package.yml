name: Package
on:
  push:
    tags: ["*"]
permissions:
  contents: write  # to attach the package to the tag's release
jobs:
  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends lintian
      - run: SOURCE_DATE_EPOCH="$(git log -1 --format=%ct)" scripts/build-deb
      - run: lintian --profile debian --fail-on error,warning dist/*.deb
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md
          gh release upload --clobber "$GITHUB_REF_NAME" dist/*.deb

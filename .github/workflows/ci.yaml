name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']

permissions:
  contents: read

env:
  PLATFORMS: linux/amd64,linux/arm64

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      actions: read # to find the last commit that passed
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run setup && echo "$PWD/.tools/bin" >> "$GITHUB_PATH"
      - if: github.ref_type != 'tag'
        uses: nrwl/nx-set-shas@v4
      - if: github.ref_type != 'tag'
        run: npx nx affected -t lint typecheck test build
      - if: github.ref_type == 'tag'
        run: npx nx run-many -t lint typecheck test build
      - run: npx prettier --check .

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # for the released commit
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Let the arm64 test use unshare
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Fetch the manifests of the other operators in HCO's stack
        run: |
          git clone --quiet --depth 1 --branch v1.18.1 https://github.com/kubevirt/hyperconverged-cluster-operator "$RUNNER_TEMP/hco"
          echo "HCO_DEPLOY_DIR=$RUNNER_TEMP/hco/deploy" >> "$GITHUB_ENV"
      - run: npm run test:v3
      - run: npm run test:install
      - run: npm run chaos:sample

  images:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run images -- --platform "$PLATFORMS" && npm run charts -- --platform "$PLATFORMS"
      - name: Check that another clone builds the same images
        run: |
          git clone --quiet . "$RUNNER_TEMP/again"
          npm --prefix "$RUNNER_TEMP/again" run images -- --platform "$PLATFORMS"
          diff --recursive dist/images "$RUNNER_TEMP/again/dist/images"
      - name: Load them into Docker and run them
        run: |
          for archive in dist/images/*.tar; do
            docker load --input "$archive"
            docker run --rm --read-only "$(cut -d@ -f1 "${archive%.tar}.ref")" manifests > /dev/null
          done
      - uses: actions/upload-artifact@v4
        with:
          name: images-and-charts
          path: dist
          retention-days: 7

  e2e:
    name: e2e on kind, ${{ matrix.operands }} operands
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        operands: [real, stand-in]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run e2e -- ${{ matrix.operands == 'stand-in' && '--stand-ins' || '' }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: kind-logs-${{ matrix.operands }}
          path: .tools/kind-logs
          include-hidden-files: true

  publish:
    if: github.ref_type == 'tag'
    needs: [check, install, images, e2e]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      packages: write
      id-token: write
      attestations: write
    strategy:
      matrix:
        app: [calico-operator, cdi-operator, hco-operator]
    env:
      APP: ${{ matrix.app }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Push the image and its chart
        id: image
        run: |
          registry="ghcr.io/${GITHUB_REPOSITORY,,}"
          npm run images -- "$APP" --platform "$PLATFORMS" --registry "$registry" --tag "$GITHUB_REF_NAME" --push
          npm run charts -- "$APP" --platform "$PLATFORMS" --registry "$registry" --tag "$GITHUB_REF_NAME" --chart-version "${GITHUB_REF_NAME#v}"
          .tools/bin/helm package "dist/charts/$APP" --destination dist/charts
          .tools/bin/helm push "dist/charts/$APP"-*.tgz "oci://$registry/charts"
          echo "name=$registry/$APP" >> "$GITHUB_OUTPUT"
          echo "digest=$(cut -d@ -f2 "dist/images/$APP.ref")" >> "$GITHUB_OUTPUT"
      - name: Attach its SBOM
        uses: actions/attest-sbom@v3
        with:
          subject-name: ${{ steps.image.outputs.name }}
          subject-digest: ${{ steps.image.outputs.digest }}
          sbom-path: dist/images/${{ matrix.app }}.cdx.json
          push-to-registry: true

  publish-package:
    if: github.ref_type == 'tag'
    needs: [check, install, images, e2e]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Pack under the tag's version
        run: |
          npm version "${GITHUB_REF_NAME#v}" --no-git-tag-version --allow-same-version
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm pack
      - name: Publish it
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          CHANNEL: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./*.tgz --provenance --tag "$CHANNEL"

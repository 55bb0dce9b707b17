---
# docs/releasing.md lists the variables and secrets that this needs.
name: Release

"on":
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

env:
  TAG: ${{ github.ref_name }}
  IMAGE_PREFIX: ${{ vars.IMAGE_PREFIX }}
  PLATFORMS: linux/amd64,linux/arm64

jobs:
  settings:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5.0.0
      - name: Check the tag and the registry
        run: |
          if ! grep --quiet --line-regexp --fixed-strings "version: ${TAG#v}" galaxy.yml; then
            echo "::error::$TAG is not the version in galaxy.yml. Set the version, commit, and tag again."
            exit 1
          fi
          if [[ $IMAGE_PREFIX != */* ]]; then
            echo "::error::Set the repository variable IMAGE_PREFIX, such as registry.example.com/team."
            exit 1
          fi

  test:
    needs: settings
    uses: ./.github/workflows/test.yml

  plugin:
    needs: settings
    strategy:
      matrix:
        machine: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.machine }}
    steps:
      - uses: actions/checkout@v5.0.0
      - name: Build the krew plugin on the oldest C library that it is to run with
        if: runner.os == 'Linux'
        run: |
          docker run --rm --volume "$PWD:/source" --env PYTHON=python3.12 docker.io/library/almalinux:9 \
            sh -c 'dnf install --assumeyes python3.12 binutils && /source/hack/krew.sh archive'
      - uses: actions/setup-python@v6.0.0
        if: runner.os == 'macOS'
        with:
          python-version: "3.12"
      - name: Build the krew plugin
        if: runner.os == 'macOS'
        run: hack/krew.sh archive
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: plugin-${{ matrix.machine }}
          path: dist/kubectl-belfry-*.tar.gz
          if-no-files-found: error

  publish:
    needs: [test, plugin]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: ./.github/actions/tools
      - uses: docker/setup-qemu-action@v3.6.0
      - uses: docker/setup-buildx-action@v3.11.1
      - name: Log in to the registry
        env:
          LOGIN: ${{ secrets.REGISTRY_USERNAME }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: docker login --username "$LOGIN" --password-stdin "${IMAGE_PREFIX%%/*}" <<<"$PASSWORD"

      - name: Push the operator's and the runner's images
        # What follows names them by digest, which a disconnected cluster needs in order to use its mirror.
        run: |
          push() {
            docker buildx build --push --platform "$PLATFORMS" --file "$2" --tag "$IMAGE_PREFIX/$3:$TAG" \
              --metadata-file "$RUNNER_TEMP/$3.json" .
            digest=$(jq --exit-status --raw-output '."containerimage.digest"' "$RUNNER_TEMP/$3.json")
            echo "$1=$IMAGE_PREFIX/$3@$digest" >>"$GITHUB_ENV"
          }
          push IMG Dockerfile belfry-resource-operator
          push RUNNER_IMG Dockerfile.runner belfry-resource-runner

      - name: Push the bundle
        run: make bundle bundle-build bundle-push BUNDLE_IMG="$IMAGE_PREFIX/belfry-resource-bundle:$TAG"

      - name: Push the catalog of every release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          earlier=$(gh release list --exclude-drafts --limit 1000 --json tagName --jq '.[].tagName')
          bundles=''
          for tag in $earlier $TAG; do bundles+=" $IMAGE_PREFIX/belfry-resource-bundle:$tag"; done
          make catalog BUNDLE_IMGS="$bundles"
          docker buildx build --push --platform "$PLATFORMS" --file dist/catalog.Dockerfile \
            --tag "$IMAGE_PREFIX/belfry-resource-catalog:$TAG" --tag "$IMAGE_PREFIX/belfry-resource-catalog:latest" dist

      - uses: azure/setup-helm@v4.3.1
        with:
          version: v3.19.0
      - name: Push the chart, which names both images by digest
        run: |
          yq --inplace '
            .image.repository = (strenv(IMG) | sub("@.*", "")) | .image.digest = (strenv(IMG) | sub(".*@", "")) |
            .runnerImage.digest = (strenv(RUNNER_IMG) | sub(".*@", ""))
          ' charts/belfry-resource-operator/values.yaml
          make chart
          helm push dist/belfry-resource-operator-*.tgz "oci://$IMAGE_PREFIX/charts"

      - uses: actions/download-artifact@v5.0.0
        with:
          pattern: plugin-*
          merge-multiple: true
          path: dist
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sed --in-place "s|^repository: .*|repository: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY|" galaxy.yml
          make build-installer packages
          tar --create --gzip --file dist/bundle.tar.gz --directory bundle .
          hack/krew.sh manifest "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >dist/belfry.yaml
          gh release create "$TAG" --verify-tag --generate-notes dist/{install,belfry}.yaml dist/*.{tar.gz,tgz,whl}

  galaxy:
    needs: publish
    if: vars.PUBLISH_TO_GALAXY == 'true'
    runs-on: ubuntu-24.04
    steps:
      - name: Publish the collection
        env:
          GH_TOKEN: ${{ github.token }}
          GALAXY_TOKEN: ${{ secrets.GALAXY_TOKEN }}
        run: |
          gh release download "$TAG" --repo "$GITHUB_REPOSITORY" --pattern 'belfry-core-*.tar.gz'
          pipx run --spec ansible-core==2.18.19 \
            ansible-galaxy collection publish --token "$GALAXY_TOKEN" belfry-core-*.tar.gz

  operatorhub:
    needs: publish
    if: vars.COMMUNITY_OPERATORS_FORK != ''
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5.0.0
        with:
          repository: k8s-operatorhub/community-operators
          token: ${{ secrets.COMMUNITY_OPERATORS_TOKEN }}
          sparse-checkout: operators/belfry
          fetch-depth: 0
      - name: Add the bundle
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir -p "operators/belfry/${TAG#v}"
          gh release download "$TAG" --repo "$GITHUB_REPOSITORY" --pattern bundle.tar.gz --output - |
            tar --extract --gzip --directory "operators/belfry/${TAG#v}"
          test -e operators/belfry/ci.yaml || echo 'updateGraph: semver-mode' >operators/belfry/ci.yaml
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ secrets.COMMUNITY_OPERATORS_TOKEN }}
          FORK: ${{ vars.COMMUNITY_OPERATORS_FORK }}
          AUTHOR_NAME: ${{ vars.RELEASE_AUTHOR_NAME }}
          AUTHOR_EMAIL: ${{ vars.RELEASE_AUTHOR_EMAIL }}
        run: |
          title="operator belfry (${TAG#v})"
          git add operators/belfry
          git -c "user.name=$AUTHOR_NAME" -c "user.email=$AUTHOR_EMAIL" commit --signoff --message "$title"
          git push "$GITHUB_SERVER_URL/$FORK" "HEAD:refs/heads/belfry-$TAG"
          gh pr create --repo k8s-operatorhub/community-operators --head "${FORK%%/*}:belfry-$TAG" --title "$title" \
            --body "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/tag/$TAG"

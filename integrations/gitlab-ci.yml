---
# Lints Belfry's manifests, and keeps a comment on the merge request that says what merging would do in AWX.
# A job extends this one. docs/lint.md lists the variables that it needs.
.belfry-review:
  image: python:3.12
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # Two jobs at once could each add a comment.
  resource_group: belfry-review-$CI_MERGE_REQUEST_IID
  interruptible: true
  variables:
    GIT_DEPTH: "0"
    BELFRY_NAMESPACE: default
  before_script:
    - pip install --quiet "${BELFRY_PACKAGE:?Set it to the address of the wheel, or of the repository after git+.}"
  script:
    # Only a pipeline for merged results has the first of the two commits.
    - |
      set -f
      base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
      belfry review --base="$base" --namespace="$BELFRY_NAMESPACE" -- ${BELFRY_PATHS:?Set it to the folders to review.}

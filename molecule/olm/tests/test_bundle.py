from tests.support.make import attempt_make


def test_the_committed_bundle_is_current_and_valid():
    checked = attempt_make("bundle-check")
    assert checked.returncode == 0, checked.stderr

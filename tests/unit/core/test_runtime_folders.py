import fcntl
import os

from belfry.sweep.leftovers import clear_leftovers


def test_only_folders_that_no_reconcile_uses_are_cleared(tmp_path):
    folders = {name: tmp_path / "group/v1/AnsibleJob/team" / name for name in ("idle", "fresh", "busy")}
    for name, folder in folders.items():
        (folder / "env").mkdir(parents=True)
        (folder / "env/extravars").touch()
        os.utime(folder, (0, 0))
        if name != "fresh":
            os.utime(folder / "env/extravars", (0, 0))
    handle = os.open(folders["busy"], os.O_RDONLY)
    fcntl.flock(handle, fcntl.LOCK_SH)

    assert clear_leftovers(tmp_path) == 1
    assert {name for name, folder in folders.items() if folder.exists()} == {"fresh", "busy"}
    os.close(handle)

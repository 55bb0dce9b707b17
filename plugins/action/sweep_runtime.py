import time

from ..plugin_utils import metrics, settings
from ..plugin_utils.kube.client import Kube
from ..plugin_utils.sweep.action import SweepAction
from ..plugin_utils.sweep.anchor import note_sweep
from ..plugin_utils.sweep.leftovers import clear_leftovers


class ActionModule(SweepAction):
    def sweep(self, kube: Kube) -> list[str]:
        note_sweep()
        with metrics.updating() as values:
            values.replace("belfry_last_sweep_timestamp_seconds", {"": round(time.time())})
        removed = clear_leftovers(settings.RUNTIME_FOLDER)
        return [f"removed {removed} leftover folders"] if removed else []

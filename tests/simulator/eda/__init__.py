"""Event-Driven Ansible, behind the simulated gateway or by itself. It follows ansible/eda-server of August 2026."""

from .api import EDA_ROOT, STREAMS_ROOT, handle, handle_alone, receive_event
from .state import Eda

__all__ = ["EDA_ROOT", "STREAMS_ROOT", "Eda", "handle", "handle_alone", "receive_event"]

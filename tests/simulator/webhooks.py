"""The key of a template's webhook. The address that takes the webhooks themselves is not served."""

import secrets

from .protocol import Response
from .registry import Call, Change, action, after_save
from .store import Record

_TEMPLATES = ("job_templates", "workflow_job_templates")


@after_save(*_TEMPLATES)
def _follow_service(template: Record, change: Change) -> None:
    if change.touches("webhook_service"):
        template["webhook_key"] = secrets.token_hex(25) if template["webhook_service"] else ""


@action("GET", "webhook_key", *_TEMPLATES, role="admin")
def _show_key(call: Call, template: Record) -> Response:
    return Response(200, {"webhook_key": template["webhook_key"] or ""})


@action("POST", "webhook_key", *_TEMPLATES, role="admin")
def _rotate_key(call: Call, template: Record) -> Response:
    """It leaves no trace in `modified` or in the activity stream."""
    template["webhook_key"] = secrets.token_hex(25)
    return Response(201, {"webhook_key": template["webhook_key"]})

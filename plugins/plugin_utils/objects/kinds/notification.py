"""Notification templates."""

from ..subject import Subject


class Notification(Subject):
    modified_means_edited = True


SUBJECT = Notification

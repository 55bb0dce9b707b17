"""What follows from a condition's reason. Code asks for a trait, and never goes by how a reason is spelt.

Whether trouble is passing or final is its class in `problems.py`. A reason that is not listed here has no trait.
"""

from enum import Enum, auto


class Trait(Enum):
    # AWX or the cluster cannot be used for now, whatever is asked of it.
    OUTAGE = auto()
    # The connection does not lead to a working AWX.
    NO_AWX = auto()
    # It passes when the connection Secret is put right.
    BAD_CONNECTION = auto()
    # The trouble is with Kubernetes, whose words could name another namespace.
    OF_CLUSTER = auto()
    # The message quotes AWX, so it may hold part of a secret.
    QUOTES_AWX = auto()
    # Whoever looks cannot see enough. It says nothing about the resource.
    UNSEEN = auto()
    # A name leads to no object in AWX, or to several.
    UNRESOLVED_NAME = auto()
    # A Secret or a ConfigMap does not exist.
    NO_SOURCE = auto()
    # During a deletion, what is lacking has most likely gone with the namespace, so waiting would gain nothing.
    GONE_WITH_NAMESPACE = auto()
    # It follows from another object's state, and passes with that.
    AWAITS_OBJECT = auto()
    # The resource leaves its object as it is, so nothing waits for it.
    HANDS_OFF = auto()
    # A check that is overdue leaves it in place.
    OUTLASTS_CHECK = auto()
    # Kubernetes has yet to accept the run's Job.
    HOLDS_UP_RUNNER = auto()
    # A run that ended so before its launch can succeed without an edit.
    WORTH_ANOTHER_RUN = auto()
    # It ends a run even after the launch, when other trouble is waited out.
    ENDS_LAUNCHED_RUN = auto()
    # The message says already what has become of a job that was launched.
    TELLS_OF_JOB = auto()
    # The message says already whether a job was launched.
    TELLS_OF_LAUNCH = auto()

    def is_of(self, reason: str | None) -> bool:
        return self in TRAITS.get(reason or "", ())


TRAITS: dict[str, tuple[Trait, ...]] = {
    "AddressRefused": (Trait.NO_AWX, Trait.WORTH_ANOTHER_RUN),
    "AmbiguousReference": (Trait.UNRESOLVED_NAME,),
    "AwxRefused": (Trait.QUOTES_AWX,),
    "AwxUnavailable": (Trait.OUTAGE, Trait.NO_AWX, Trait.WORTH_ANOTHER_RUN),
    "AwxUnreachable": (Trait.OUTAGE, Trait.NO_AWX, Trait.WORTH_ANOTHER_RUN),
    "Canceled": (Trait.TELLS_OF_JOB, Trait.TELLS_OF_LAUNCH),
    "ClusterRefused": (Trait.OF_CLUSTER, Trait.UNSEEN),
    "ClusterUnavailable": (Trait.OUTAGE, Trait.OF_CLUSTER, Trait.HOLDS_UP_RUNNER, Trait.WORTH_ANOTHER_RUN),
    "ConfigMapMissing": (Trait.NO_SOURCE, Trait.WORTH_ANOTHER_RUN),
    "Conflict": (Trait.HANDS_OFF, Trait.OUTLASTS_CHECK),
    "DependencyFailed": (Trait.WORTH_ANOTHER_RUN,),
    "DependencyLoop": (Trait.WORTH_ANOTHER_RUN,),
    "DependencyMissing": (Trait.WORTH_ANOTHER_RUN,),
    "DependencyNotReady": (Trait.AWAITS_OBJECT, Trait.WORTH_ANOTHER_RUN),
    "Differs": (Trait.HANDS_OFF, Trait.OUTLASTS_CHECK),
    "Evicted": (Trait.WORTH_ANOTHER_RUN,),
    "Forbidden": (Trait.QUOTES_AWX, Trait.UNSEEN),
    "ImagePullBackOff": (Trait.WORTH_ANOTHER_RUN,),
    "InUse": (Trait.QUOTES_AWX,),
    "InvalidSecret": (Trait.BAD_CONNECTION, Trait.WORTH_ANOTHER_RUN),
    "JobDeleted": (Trait.TELLS_OF_JOB,),
    "KeyMissing": (Trait.BAD_CONNECTION, Trait.WORTH_ANOTHER_RUN),
    "LabelAmbiguous": (Trait.UNRESOLVED_NAME,),
    "LabelNotFound": (Trait.UNRESOLVED_NAME,),
    "LaunchUnconfirmed": (Trait.ENDS_LAUNCHED_RUN, Trait.TELLS_OF_LAUNCH),
    "ModuleFailed": (Trait.QUOTES_AWX,),
    "NeedsCluster": (Trait.UNSEEN,),
    "NotAtController": (Trait.AWAITS_OBJECT,),
    "NotAtEda": (Trait.AWAITS_OBJECT,),
    "OldRunnerFailed": (Trait.TELLS_OF_LAUNCH,),
    "OrganizationNotFound": (Trait.UNRESOLVED_NAME,),
    "PeerNotFound": (Trait.UNRESOLVED_NAME,),
    "QuotaExceeded": (Trait.HOLDS_UP_RUNNER,),
    "ReplyTooLarge": (Trait.ENDS_LAUNCHED_RUN,),
    "RoleDefinitionNotFound": (Trait.UNRESOLVED_NAME,),
    "RulebookNotFound": (Trait.UNRESOLVED_NAME,),
    "RunnerLost": (Trait.WORTH_ANOTHER_RUN,),
    "RunnerNotStarted": (Trait.WORTH_ANOTHER_RUN,),
    "SecretMissing": (Trait.NO_SOURCE, Trait.GONE_WITH_NAMESPACE, Trait.WORTH_ANOTHER_RUN),
    "SecretsNotSent": (Trait.HANDS_OFF,),
    "StillDeleting": (Trait.AWAITS_OBJECT,),
    "TemplateNotFound": (Trait.WORTH_ANOTHER_RUN,),
    "Unauthorized": (Trait.OUTAGE, Trait.NO_AWX, Trait.BAD_CONNECTION, Trait.WORTH_ANOTHER_RUN),
    "UntrustedCertificate": (Trait.NO_AWX, Trait.BAD_CONNECTION, Trait.WORTH_ANOTHER_RUN),
    "ValuesNotSeen": (Trait.UNSEEN,),
    "WaitTimedOut": (Trait.ENDS_LAUNCHED_RUN,),
    "WebhookUnavailable": (Trait.HOLDS_UP_RUNNER, Trait.WORTH_ANOTHER_RUN),
}

"""The files with which the runtime reaches the relay. It sends its token only over TLS, so that needs a certificate."""

import json
from datetime import UTC, datetime
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

LOOPBACK = "127.0.0.1"


def write_login(folder: Path, port: int, service_account: Path) -> tuple[Path, Path]:
    """Returns the runtime's kubeconfig, and the file with the relay's key and certificate."""
    key, certificate = _self_signed()
    kubeconfig, identity, trusted = (folder / name for name in ("kubeconfig", "relay.pem", "trusted.crt"))
    identity.touch(0o600)
    identity.write_bytes(key + certificate)
    # The runtime follows the relay's redirects with the same settings.
    trusted.write_bytes(certificate + (service_account / "ca.crt").read_bytes())
    cluster = {"server": f"https://{LOOPBACK}:{port}", "certificate-authority": str(trusted)}
    settings = {
        "current-context": "relay",
        "contexts": [{"name": "relay", "context": {"cluster": "relay", "user": "operator"}}],
        "clusters": [{"name": "relay", "cluster": cluster}],
        "users": [{"name": "operator", "user": {"tokenFile": str(service_account / "token")}}],
    }
    kubeconfig.write_text(json.dumps(settings))
    return kubeconfig, identity


def _self_signed() -> tuple[bytes, bytes]:
    """It is good for the loopback address only, and for as long as any operator may run."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Belfry relay")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime(2000, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(9999, 1, 1, tzinfo=UTC))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private, certificate.public_bytes(pem)

"""Private certificate authorities, for the cluster and for tests of TLS."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

SIGNS_CERTIFICATES = x509.KeyUsage(
    digital_signature=True,
    content_commitment=False,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    key_cert_sign=True,
    crl_sign=True,
    encipher_only=False,
    decipher_only=False,
)


@dataclass(frozen=True)
class KeyPair:
    certificate: Path
    key: Path


class Authority:
    """Writes ca.crt and ca.key into a folder, and what it issues beside them."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._name = x509.Name.from_rfc4514_string(f"CN=Belfry test CA {x509.random_serial_number() % 10**8}")
        builder = x509.CertificateBuilder().add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        self.files = self._sign("ca", self._name, self._key, builder.add_extension(SIGNS_CERTIFICATES, critical=True))

    def issue(self, name: str, hosts: Sequence[str] = (), subject: str = "") -> KeyPair:
        """A certificate for a server with these names or addresses, which is also good for a client."""
        uses = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH])
        builder = x509.CertificateBuilder().add_extension(uses, critical=False)
        if hosts:
            builder = builder.add_extension(x509.SubjectAlternativeName(map(_general_name, hosts)), critical=False)
        key = ec.generate_private_key(ec.SECP256R1())
        return self._sign(name, x509.Name.from_rfc4514_string(subject or f"CN={name}"), key, builder)

    def _sign(
        self, name: str, subject: x509.Name, key: ec.EllipticCurvePrivateKey, builder: x509.CertificateBuilder
    ) -> KeyPair:
        now = datetime.datetime.now(datetime.UTC)
        certificate = (
            builder.subject_name(subject)
            .issuer_name(self._name)
            .public_key(key.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(now - datetime.timedelta(days=1))
            .not_valid_after(now + datetime.timedelta(days=365))
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()), critical=False)
            .sign(self._key, hashes.SHA256())
        )
        files = KeyPair(self._folder / f"{name}.crt", self._folder / f"{name}.key")
        pem = serialization.Encoding.PEM
        files.certificate.write_bytes(certificate.public_bytes(pem))
        files.key.touch(mode=0o600)
        files.key.write_bytes(
            key.private_bytes(pem, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption())
        )
        return files


def _general_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)

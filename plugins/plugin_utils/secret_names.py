"""Telling from a key, or from the look of a text, that a value is meant to be secret.

No guess finds every secret. So this only holds back more than would be held back anyway, and never clears a value
for printing.
"""

import re

# The words of `db_pw`, `adminPasswordHash`, `X-API-Key` and `password1`.
_WORD = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+")
_SECRET_WORD = re.compile(
    r".*(password|passwd|passphrase|passcode|secret|token|authorization).*"
    r"|.*(pass|pw|pwd|psk)s?|credentials?|creds?|auth|bearer|pat|pin|salt|otp|totp|jwt|keytab|kubeconfig"
)
_KEY_WORD = re.compile(r".*keys?")
_HARMLESS_WORD = re.compile(r"bypass|compass|(mon|don|tur|hoc|hot)keys?|tokenizers?|secretary")
# As the last word, these make the value a fact about a secret, as in `password_min_length`.
_ABOUT_A_SECRET = re.compile(
    r"length|count|seconds|minutes|hours|days|ttl|expiration|timeout|digits|upper|lower|case|special"
    r"|size|bits|type|method|algorithm|file|path|dir"
)
# Not for other secrets, because Vault's `secret_id` is one.
_ABOUT_A_KEY = re.compile(r"id|name|url|server|checking|prefix")
# `auth` starts the names of whole families of settings, such as AUTH_LDAP_SERVER_URI.
_ONLY_AS_LAST_WORD = ("auth", "pin", "salt", "credential")
# The ends of keys that leave little doubt. Ansible's `update_password` holds none.
_SURELY_SECRET = re.compile(
    r"(?<![a-z])(?<!update_)(pass(word|wd|phrase)?|pwd?|token|authorization|key_(data|unlock)"
    r"|(secret|private|api|service|license)_key|secret_(id|access_key)|(client|api|webhook)_secret)$"
)

LOGIN_IN_ADDRESS = re.compile(r"(?<=://)[^/@\s]+(?=@)")
PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY")
# A key whose beginning is cut off shows only as lines of Base64.
_KEY_TEXT = re.compile(PRIVATE_KEY.pattern + r".*?(-----END[^\n]*|\Z)|^[A-Za-z0-9+/=]{60,}$", re.DOTALL | re.MULTILINE)
_ASSIGNED = re.compile(r"""(?<![\w.-])([\w.-]{1,80})["']?[ \t]{0,3}[:=]""")
_HIDDEN = "********"


def without_secret_text(text: str) -> str:
    """For another program's output, whose secrets Belfry does not know. A line ends where one may begin."""

    def cut(line: str) -> str:
        names = (each for each in _ASSIGNED.finditer(line) if names_a_secret(each[1], is_setting=True))
        return f"{line[: name.end()]}{_HIDDEN}" if (name := next(names, None)) else line

    return "\n".join(map(cut, LOGIN_IN_ADDRESS.sub(_HIDDEN, _KEY_TEXT.sub(_HIDDEN, text)).split("\n")))


def names_a_secret(key: str, *, is_setting: bool = False) -> bool:
    """Narrower than `speaks_of_secret`, for where a wrong guess would stop someone's work.

    In one of AWX's own settings a `secret` is one. In a variable, it is as often the name of a Secret.
    """
    words = "_".join(word.lower() for word in _WORD.findall(key))
    return bool(_SURELY_SECRET.search(words)) or (is_setting and words.rpartition("_")[2] == "secret")


def speaks_of_secret(key: str) -> bool:
    words = [word.lower() for word in _WORD.findall(key)]
    if not words or _ABOUT_A_SECRET.fullmatch(words[-1]):
        return False
    telling = [word for word in words[:-1] if word not in _ONLY_AS_LAST_WORD] + words[-1:]
    telling = [word for word in telling if not _HARMLESS_WORD.fullmatch(word)]
    if any(map(_SECRET_WORD.fullmatch, telling)):
        return True
    return any(map(_KEY_WORD.fullmatch, telling)) and not _ABOUT_A_KEY.fullmatch(words[-1])
